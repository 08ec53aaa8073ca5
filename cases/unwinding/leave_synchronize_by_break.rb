# A break that leaves Mutex#synchronize releases the mutex.
# rules: unwinding.builtin-state unwinding.break
# requires: Mutex
# generator: leave.py
LOCK = Mutex.new
result = LOCK.synchronize do
  p LOCK.owned?
  break :broken
end
p result
p LOCK.locked?
