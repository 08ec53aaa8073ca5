# Where it is not active, a refinement's new method is simply missing.
# rules: refinement.lookup
# requires: Module#refine
class Box
  def method_missing(_)
    :missing
  end
end

module Patch
  refine Box do
    def size
      :refined
    end
  end
end

p Box.new.size, Box.new.respond_to?(:size)
using Patch
p Box.new.size
