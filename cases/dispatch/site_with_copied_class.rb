# A class and its copy change independently.
# rules: dispatch.receiver-class
class Box
  def size
    :old
  end
end

copy = Box.dup
def read(item)
  item.size
end

p read(Box.new), read(copy.new)
class Box
  def size
    :new
  end
end

p read(Box.new), read(copy.new)
