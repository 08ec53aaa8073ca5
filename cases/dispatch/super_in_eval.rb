# Super with explicit arguments works in an evaluated string.
# rules: dispatch.super
class Base
  def size(n)
    n
  end
end

class Box < Base
  def size(n)
    eval("super(n + 1)")
  end
end

p Box.new.size(1)
