# An error raised again in its own rescue clause has no cause.
# rules: unwinding.cause
# requires: Exception#cause error_global
begin
  (raise "x") rescue raise $!
rescue => e
  p e.cause
end
