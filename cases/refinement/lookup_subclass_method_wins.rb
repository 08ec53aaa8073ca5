# A subclass inherits a refinement unless it overrides the method.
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

class Heir < Box
end

class Rebel < Box
  def size
    :rebel
  end
end

using Patch
p [Heir.new, Rebel.new, Box.new].map { |item| item.size }
