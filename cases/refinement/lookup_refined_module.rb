# A refinement of a module applies to its includers.
# rules: refinement.lookup
# requires: Module#refine
module Tool
  def size
    :plain
  end
end

class Box
  include Tool
end

module Patch
  refine Tool do
    def size
      [:refined, super]
    end
  end
end

using Patch
p Box.new.size
