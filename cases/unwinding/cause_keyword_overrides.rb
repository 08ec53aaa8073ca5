# cause: replaces or suppresses the current error.
# rules: unwinding.cause
# requires: Exception#cause
[IOError.new("given"), nil].each do |given|
  (raise "handled") rescue raise("new", cause: given)
rescue => e
  p e.cause&.message
end
