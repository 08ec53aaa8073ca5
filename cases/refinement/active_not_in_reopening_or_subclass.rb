# Reopenings and subclasses do not inherit an activation.
# rules: refinement.activation
# requires: Module#refine
class Box
  def size
    :plain
  end
end

module Patch
  refine Box do
    def size
      :refined
    end
  end
end

class User
  using Patch
  def first
    Box.new.size
  end
end

class User
  def second
    Box.new.size
  end
end

class Child < User
  def third
    Box.new.size
  end
end

p Child.new.first, Child.new.second, Child.new.third
