# The new class is already among its parent's subclasses.
# rules: class.inherited
# requires: Class#subclasses
class Base
  def self.inherited(_)
    p subclasses
  end
end

class Box < Base
end
