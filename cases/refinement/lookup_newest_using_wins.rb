# The later activation wins, and repeating the earlier one changes nothing.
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
    def size
      :second
    end
  end
end

using Patch
using Second
p Box.new.size
using Patch
p Box.new.size
