# A warm site follows an attribute reader to a method, and to a reader of another variable.
# rules: dispatch.call-cache
class Box
  attr_reader :size, :length
  def initialize
    @size = :size
    @length = :length
  end
end

def read(box)
  box.size
end

box = Box.new
p read(box), read(box)
class Box
  def size
    :method
  end
end

p read(box)
class Box
  alias size length
end

p read(box)
