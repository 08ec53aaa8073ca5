# Super raises when self is no longer of the method's class.
# rules: dispatch.super-errors
class Base
  def size
    1
  end
end

class Box < Base
  def size
    Object.new.instance_eval { super() }
  end
end

begin
  Box.new.size
rescue TypeError => e
  p e.class
end
