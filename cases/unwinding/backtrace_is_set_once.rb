# A second raise does not move the backtrace.
# rules: unwinding.backtrace
def first_raise(error) = raise(error)
error = RuntimeError.new
p error.backtrace
first_raise(error) rescue nil
before = error.backtrace.dup
(raise error) rescue nil
p before.empty?, error.backtrace == before
