# A warm site falls back when the refined method is removed.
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
    remove_method :size
  end
end

p read
