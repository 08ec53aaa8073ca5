# A newer refinement that lacks the method leaves an older one in force.
# rules: refinement.lookup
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

module Second
  refine Box do
    def weight
      :second
    end
  end
end

using Patch
using Second
p Box.new.size, Box.new.weight
