# A singleton method beats a refinement of the class.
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

using Patch
box = Box.new
def box.size
  :singleton
end

p box.size
