# $! cannot be assigned.
# rules: unwinding.error-info
# requires: error_global
begin
  $! = RuntimeError.new
rescue NameError => e
  p e.class
end
