# The three forms of send see a refinement.
# rules: refinement.indirect-calls
# requires: Module#refine Kernel#public_send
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
p Box.new.send(:size), Box.new.__send__(:size), Box.new.public_send(:size)
