# Super passes its arguments to the method that was refined.
# rules: refinement.super
# requires: Module#refine
class Box
  def scale(n)
    n * 2
  end
end

module Patch
  refine Box do
    def scale(n)
      super + 1
    end
  end
end

using Patch
p Box.new.scale(10)
