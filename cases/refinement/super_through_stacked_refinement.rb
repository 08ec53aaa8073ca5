# A refinement written under another's using calls that one by super.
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

using Patch
module Second
  refine Box do
    def size
      [:second, super]
    end
  end
end

using Second
p Box.new.size
