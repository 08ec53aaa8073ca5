# An allocated class that was never initialized cannot be subclassed by Class.new.
# rules: class.superclass-type
begin
  Class.new(Class.allocate)
rescue TypeError => e
  p e.class
end
