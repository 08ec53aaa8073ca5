# A warm site sees a method added to an active refinement.
# rules: refinement.cache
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

class Box
  def weight
    :plain
  end
end

using Patch
def read
  Box.new.weight
end

p read, read
module Patch
  refine Box do
    def weight
      :refined
    end
  end
end

p read
