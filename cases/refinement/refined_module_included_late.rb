# A warm site sees the refinement of a module once the receiver's class includes that module.
# rules: refinement.cache
# requires: Module#refine
module Tool; end
class Base
  def flavour; :base; end
end
class Box < Base; end
module Flavouring
  refine(Tool) { def flavour; :refined; end }
end
using Flavouring
def ask(box)
  box.flavour
end
p ask(Box.new)
Box.include(Tool)
p ask(Box.new)
