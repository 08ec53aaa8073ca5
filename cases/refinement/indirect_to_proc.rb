# A block argument uses a refined to_proc.
# rules: refinement.indirect-calls
# requires: Module#refine
module Patch
  refine Integer do
    def to_proc
      proc { |n| n + self }
    end
  end
end

using Patch
p [1, 2].map(&10)
