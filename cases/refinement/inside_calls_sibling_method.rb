# A refined method can call itself and its siblings.
# rules: refinement.inside-refine
# requires: Module#refine
module Patch
  refine Integer do
    def factorial
      zero? ? 1 : self * before.factorial
    end

    def before
      self - 1
    end
  end
end

using Patch
p 4.factorial
