# cause: needs an exception as its value, and one to go with.
# rules: unwinding.cause
# requires: Exception#cause
begin
  raise "x", cause: 1
rescue => e
  p e.class
end
begin
  raise cause: IOError.new
rescue => e
  p e.class
end
