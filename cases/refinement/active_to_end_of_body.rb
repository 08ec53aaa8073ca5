# Using in a class body covers nested bodies and ends with it.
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
  class Part
    p Box.new.size
  end
end

p Box.new.size
