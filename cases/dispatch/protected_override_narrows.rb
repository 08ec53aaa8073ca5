# An override moves the owner, and so shuts out the parent's instances.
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
  protected def secret
    2
  end
end

p Box.new.peek(Base.new)
begin
  Base.new.peek(Box.new)
rescue NoMethodError => e
  p e.class, e.name
end
