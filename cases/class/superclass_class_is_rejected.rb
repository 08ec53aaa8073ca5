# Module can be subclassed, and Class cannot.
# rules: class.superclass-type
class Mixin < Module
end

p Mixin.new.class
begin
  class Meta < Class
  end
rescue TypeError => e
  p e.class
end
