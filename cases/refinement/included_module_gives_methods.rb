# Where a refinement may include a module, that module's methods refine the class.
# rules: refinement.lookup
# requires: Module#refine
# editions: 3.1
class Box; end
module Sizing
  def size; :refined; end
end
module Extra
  refine(Box) { include Sizing }
end
using Extra
p Box.new.size
