# super in a refinement goes on from the refined class, not from the receiver's subclass.
# rules: refinement.super
# requires: Module#refine
module Tool
  def path; [:tool]; end
end
class Box
  include Tool
  def size; [:box]; end
end
module Extra
  refine(Box) { def size; [:refined] + super; end }
  refine(Tool) { def path; [:refined] + super; end }
end
using Extra
class Crate < Box
  def path; [:crate] + super; end
  def size; [:crate] + super; end
end
p Crate.new.size, Crate.new.path
