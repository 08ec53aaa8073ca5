# Redefining the source afterwards does not change the refinement.
# rules: refinement.import-methods
# requires: Module#refine
module Helpers
  def size
    :old
  end
end

class Box
end

module Patch
  refine(Box) { import_methods Helpers }
end

module Helpers
  def size
    :new
  end
end

using Patch
p Box.new.size
