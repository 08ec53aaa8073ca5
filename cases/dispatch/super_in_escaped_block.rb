# Super in a block works after its method has returned.
# rules: dispatch.super
class Base
  def size
    :base
  end
end

class Box < Base
  def size
    proc { proc { super() } }
  end
end

p Box.new.size.call.call
