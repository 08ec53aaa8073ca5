# A thread started in a rescue clause has no current error.
# rules: unwinding.error-info-local
# requires: Thread error_global
begin
  raise "creator's"
rescue
  p Thread.new { $! }.value
end
