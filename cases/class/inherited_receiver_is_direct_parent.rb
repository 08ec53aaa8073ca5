# A grandchild calls the hook once, on its direct parent.
# rules: class.inherited
class Base
  def self.inherited(child)
    p [self, child]
  end
end

class Middle < Base
end

class Box < Middle
end
