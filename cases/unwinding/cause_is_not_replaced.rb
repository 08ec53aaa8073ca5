# An error that has a cause keeps it when raised during another.
# rules: unwinding.cause
# requires: Exception#cause error_global
error = (raise "x", cause: IOError.new("original") rescue $!)
begin
  (raise "later") rescue raise error
rescue => e
  puts e.cause.message
end
