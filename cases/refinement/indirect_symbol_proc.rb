# The same Symbol gives a refined proc in one scope and a plain one in another.
# rules: refinement.indirect-calls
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
  [Box.new].map(&:size)
end

p plain
using Patch
p [Box.new].map(&:size), plain
