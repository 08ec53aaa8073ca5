# Recursion through an implicit to_s overflows safely.
# rules: unwinding.stack-overflow
class Mirror
  def to_s = "#{self}"
end
begin
  Mirror.new.to_s
rescue SystemStackError => e
  p e.class
end
