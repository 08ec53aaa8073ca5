# Super can call a private method.
# rules: dispatch.super
class Base
  private def size
    1
  end
end

class Box < Base
  def size
    super + 1
  end
end

p Box.new.size
