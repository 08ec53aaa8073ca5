# A copied class has its own variables, which exclude its name and class variables.
# rules: shape.other-holders
class Box
  @size = 1
  @@count = 0
  class << self
    attr_accessor :size
  end
end

copy = Box.dup
copy.size += 1
p Box.size, copy.size, copy.instance_variables
