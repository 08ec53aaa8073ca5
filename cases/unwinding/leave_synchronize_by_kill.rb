# A kill that leaves Mutex#synchronize releases the mutex.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: Mutex Thread
# generator: leave.py
LOCK = Mutex.new
thread = Thread.new do
  LOCK.synchronize do
    p LOCK.owned?
    Thread.current.kill
  end
  :fell_through
ensure
  p LOCK.locked?
end
p thread.value
