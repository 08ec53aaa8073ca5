# A warm site sees the refined method replaced.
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

using Patch
def read
  Box.new.size
end

p read, read
module Patch
  refine Box do
    def size
      :again
    end
  end
end

p read
