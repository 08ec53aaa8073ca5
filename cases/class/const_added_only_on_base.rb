# Only the module that holds the constant is told.
# rules: class.const-added
# editions: classic 3.2+
module Outer
  def self.const_added(name)
    p [self, name]
  end

  class Box
    class Part
    end
  end

  class ::Free
  end
end

class Outer::Late
end
