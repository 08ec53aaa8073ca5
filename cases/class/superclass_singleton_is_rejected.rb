# A singleton class cannot be subclassed, by either form.
# rules: class.superclass-type
meta = Object.new.singleton_class
begin
  class Box < meta
  end
rescue TypeError => e
  p e.class
end

begin
  Class.new(meta)
rescue TypeError => e
  p e.class
end
