# An explicit cause that would close a cycle raises.
# rules: unwinding.cause
# requires: Exception#cause error_global
first = RuntimeError.new("first")
second = (raise "second", cause: first rescue $!)
begin
  raise first, cause: second
rescue => e
  p e.class
end
