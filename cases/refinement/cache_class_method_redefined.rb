# Redefining the class's method changes only the unrefined sites.
# rules: refinement.cache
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

def plain
  Box.new.size
end

using Patch
def refined
  Box.new.size
end

p plain, refined
class Box
  def size
    :new
  end
end

p plain, refined
