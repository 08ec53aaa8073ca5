# A constant that inherited sets is announced after the class's own.
# rules: class.hook-order
# editions: classic 3.2+
class Base
  def self.inherited(child)
    child.const_set(:LIMIT, 1)
  end
end

def Object.const_added(name)
  p name
end

class Box < Base
end
