# Super goes on to the superclass when the class has no such method.
# rules: refinement.super
# requires: Module#refine
class Base
  def size
    :base
  end
end

class Box < Base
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
