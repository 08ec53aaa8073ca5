# A method that has removed itself can still call super.
# rules: dispatch.super dispatch.running-method
class Base
  def size
    :base
  end
end

class Box < Base
  def size
    Box.remove_method(:size)
    [:box, super]
  end
end

p Box.new.size
