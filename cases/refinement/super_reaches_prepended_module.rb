# Super from a refinement starts at the class's prepended modules.
# rules: refinement.super
# requires: Module#refine
module Front
  def size
    [:front, super]
  end
end

class Box
  prepend Front
  def size
    :box
  end
end

module Patch
  refine Box do
    def size
      [:refined, super]
    end
  end
end

using Patch
p Box.new.size
