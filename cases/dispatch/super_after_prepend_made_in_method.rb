# A prepend during the method does not make super run that method again.
# rules: dispatch.super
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
  def size
    Box.prepend(Front)
    [:box, super]
  end
end

box = Box.new
p box.size, box.size
