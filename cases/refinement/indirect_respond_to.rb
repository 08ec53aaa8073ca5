# Respond_to? sees a method that only the refinement has.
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

p Box.new.respond_to?(:size)
using Patch
p Box.new.respond_to?(:size)
