# Used_modules follows the lexical scope.
# rules: refinement.object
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

module Second
  refine(Box) { def weight; end }
end

module User
  using Patch
  using Second
  p Module.used_modules
end

p Module.used_modules
