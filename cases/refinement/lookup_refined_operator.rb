# A refined operator applies to literals, inside its scope only.
# rules: refinement.lookup dispatch.operators
# requires: Module#refine
module Patch
  refine Integer do
    def *(_)
      :refined
    end
  end
end

def plain
  2 * 3
end

p plain
using Patch
p 2 * 3, plain
