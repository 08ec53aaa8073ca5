# An exception that leaves Mutex#synchronize releases the mutex.
# rules: unwinding.builtin-state unwinding.raise
# requires: Mutex
# generator: leave.py
LOCK = Mutex.new
begin
  LOCK.synchronize do
    p LOCK.owned?
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
p LOCK.locked?
