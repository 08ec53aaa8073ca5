# Using a module activates the refinements of what it includes.
# rules: refinement.lookup
# requires: Module#refine
class Box
  def size
    :plain
  end
end

module Patch
  refine Box do
    def size
      :refined
    end
  end
end

module Bundle
  include Patch
end

using Bundle
p Box.new.size
