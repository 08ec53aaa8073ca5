# The class's own methods keep calling the unrefined method.
# rules: refinement.activation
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

class Box
  def report
    size
  end
end

using Patch
p Box.new.size, Box.new.report
