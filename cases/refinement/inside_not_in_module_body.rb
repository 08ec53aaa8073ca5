# The module's body outside the block is not refined.
# rules: refinement.inside-refine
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
    p Box.new.size
  end
  p Box.new.size
end
