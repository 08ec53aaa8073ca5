# Recursion through method_missing overflows safely.
# rules: unwinding.stack-overflow
class Ghost
  def method_missing(name) = still_missing
end
begin
  Ghost.new.missing
rescue SystemStackError => e
  p e.class
end
