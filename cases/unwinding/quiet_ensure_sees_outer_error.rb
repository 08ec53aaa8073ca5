# A successful body's ensure still sees an error that a caller is handling.
# rules: unwinding.error-info
# requires: error_global
def succeed
  :fine
ensure
  p $!&.message
end
begin
  raise "caller's"
rescue
  succeed
end
