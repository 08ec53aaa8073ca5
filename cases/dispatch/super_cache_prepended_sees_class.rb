# A prepended module's super follows the class's own method as it comes and goes.
# rules: dispatch.super-cache
module Front
  def size
    [:front, super]
  end
end

class Base
  def size
    :base
  end
end

class Box < Base
  prepend Front
end

2.times { p Box.new.size }
class Box
  def size
    :box
  end
end

p Box.new.size
Box.remove_method(:size)
p Box.new.size
