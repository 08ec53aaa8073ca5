# A using that is never run activates nothing.
# rules: refinement.activation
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

using Patch if ARGV.size > 0
p Box.new.size
