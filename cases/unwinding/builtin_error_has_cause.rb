# An error raised by the VM gets a cause too.
# rules: unwinding.cause
# requires: Exception#cause
begin
  (raise "handled") rescue 1 / 0
rescue ZeroDivisionError => e
  puts e.cause.message
end
