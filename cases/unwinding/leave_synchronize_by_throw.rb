# A throw that leaves Mutex#synchronize releases the mutex.
# rules: unwinding.builtin-state unwinding.throw
# requires: Mutex catch
# generator: leave.py
LOCK = Mutex.new
result = catch(:out) do
  LOCK.synchronize do
    p LOCK.owned?
    throw :out, :thrown
  end
  :fell_through
end
p result
p LOCK.locked?
