# Instances of different subclasses can call their parent's protected method.
# rules: dispatch.protected
class Base
  def peek(other)
    other.secret
  end

  protected def secret
    1
  end
end

class Box < Base
end

class Crate < Base
end

p Box.new.peek(Crate.new)
begin
  Box.new.secret
rescue NoMethodError => e
  p e.class, e.name
end
