# Super sees a module that the running method has just included.
# rules: dispatch.super
module Late
  def size
    :late
  end
end

class Base
  def size
    :base
  end
end

class Box < Base
  def size
    Box.include(Late)
    super
  end
end

p Box.new.size
