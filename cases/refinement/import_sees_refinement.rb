# An imported method calls refined methods.
# rules: refinement.import-methods
# requires: Module#refine
module Helpers
  def twice
    [size, size]
  end
end

class Box
  def size
    :plain
  end
end

module Patch
  refine Box do
    import_methods Helpers
    def size
      :refined
    end
  end
end

using Patch
p Box.new.twice
