# Compound assignment uses a refined reader and writer.
# rules: refinement.lookup
# requires: Module#refine
module Patch
  refine Array do
    def [](_)
      10
    end

    def []=(index, value)
      p [index, value]
    end
  end
end

using Patch
list = [1]
list[0] += 1
p list
