# A refinement comes before a module prepended to the refined class.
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

module Front
  def size
    :front
  end
end

Box.prepend(Front)
using Patch
p Box.new.size
