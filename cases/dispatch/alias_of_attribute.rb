# An alias of an attribute uses the original variable.
# rules: dispatch.alias
class Box
  attr_accessor :size
  alias length size
  alias length= size=
end

box = Box.new
box.length = 2
p box.length, box.instance_variables
