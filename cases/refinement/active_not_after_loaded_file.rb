# A loaded file's using does not reach the loader.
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

load "#{__dir__}/_fixtures/use_patch.rb"
p Box.new.size
