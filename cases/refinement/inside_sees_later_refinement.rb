# A refinement sees another class's refinement from later in the module.
# rules: refinement.inside-refine
# requires: Module#refine
module Patch
  refine Array do
    def dump
      map { |item| item.dump }
    end
  end

  refine Integer do
    def dump
      to_s
    end
  end
end

using Patch
p [1, [2]].dump
