# A method defined before using stays unrefined, and a later one is refined.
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

def early
  Box.new.size
end

using Patch
def late
  Box.new.size
end

p early, late
