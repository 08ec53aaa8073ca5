# A class refined after using waits for another using.
# rules: refinement.cache
# requires: Module#refine
class Box
  def size
    :plain
  end
end

module Patch
end

using Patch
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
