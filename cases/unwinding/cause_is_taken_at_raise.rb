# The cause comes from where an exception is raised, not where it was made.
# rules: unwinding.cause
# requires: Exception#cause
made = (raise "handled" rescue IOError.new)
p made.cause
begin
  raise made
rescue => e
  p e.cause
end
