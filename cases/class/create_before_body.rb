# The constant is assigned by the time the body starts.
# rules: class.create
module Outer
  class Box
    p Outer.constants, Box.equal?(self)
  end
end
