# Removing the class's method leaves the refinement in place.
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
p plain
Box.remove_method(:size)
p Box.new.size
begin
  plain
rescue NoMethodError => e
  p e.class, e.name
end
