# Using inside an evaluated string ends with the string.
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

p eval("using Patch; Box.new.size")
p Box.new.size
