# Calls see the refinement only after using.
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

p Box.new.size
using Patch
p Box.new.size
