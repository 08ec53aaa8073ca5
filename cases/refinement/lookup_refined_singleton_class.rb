# Refining a singleton class refines class methods, for subclasses too.
# rules: refinement.lookup
# requires: Module#refine
class Box
end

class Crate < Box
end

module Patch
  refine Box.singleton_class do
    def kind
      self
    end
  end
end

using Patch
p Crate.kind
