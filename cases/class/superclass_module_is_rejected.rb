# A module cannot be a superclass.
# rules: class.superclass-type
begin
  class Box < Comparable
  end
rescue TypeError => e
  p e.class
end

p Object.const_defined?(:Box)
