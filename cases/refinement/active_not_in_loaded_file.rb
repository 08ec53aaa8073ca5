# A loaded file does not inherit the loader's refinements.
# rules: refinement.activation
# requires: load __dir__ Module#refine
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
load "#{__dir__}/_fixtures/print_size.rb"
p Box.new.size
