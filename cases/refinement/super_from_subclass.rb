# A subclass's super sees the parent's refinement only where that is active.
# rules: refinement.super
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

class Early < Box
  def size
    super
  end
end

using Patch
class Late < Box
  def size
    super
  end
end

p Early.new.size, Late.new.size
