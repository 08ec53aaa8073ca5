# Refining a class twice in one module reopens one Refinement.
# rules: refinement.object
# requires: Module#refine
module Patch
  first = refine(String) { p self.class }
  p first.equal?(refine(String) {}), first.equal?(refine(Array) {})
end
