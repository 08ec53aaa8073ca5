# Refinements follow the source into threads and exit handlers.
# rules: refinement.activation
# requires: Thread at_exit Module#refine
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
at_exit { p Box.new.size }
p Thread.new { Box.new.size }.value
