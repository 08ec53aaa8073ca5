# A module's marker hides the method of the includer's superclass.
# rules: dispatch.remove-undef
module Mask
  def size
  end
  undef_method :size
end

class Base
  def size
    1
  end
end

class Box < Base
  include Mask
end

begin
  Box.new.size
rescue NoMethodError => e
  p e.class, e.name
end
