# A return that leaves Mutex#synchronize releases the mutex.
# rules: unwinding.builtin-state unwinding.return
# requires: Mutex
# generator: leave.py
LOCK = Mutex.new
def run
  LOCK.synchronize do
    p LOCK.owned?
    return :returned
  end
  :fell_through
end
p run
p LOCK.locked?
