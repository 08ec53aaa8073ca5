# Super reaches a built-in operator.
# rules: refinement.super
# requires: Module#refine
module Patch
  refine Integer do
    def +(other)
      [:refined, super]
    end
  end
end

using Patch
p 1 + 2
