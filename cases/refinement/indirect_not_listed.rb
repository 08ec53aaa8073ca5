# A refinement adds nothing to the class's methods or ancestors.
# rules: refinement.indirect-calls
# requires: Module#refine
class Box
end

module Patch
  refine Box do
    def size
    end
  end
end

using Patch
p Box.instance_methods(false), Box.new.methods.include?(:size), Box.ancestors.first(2)
