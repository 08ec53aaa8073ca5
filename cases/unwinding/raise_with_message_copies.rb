# Raising an instance with a new message raises a copy.
# rules: unwinding.raise
original = IOError.new("old")
begin
  raise original, "new"
rescue => e
  p e.class, e.message, e.equal?(original), original.message
end
