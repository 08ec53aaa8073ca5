# A refined operator applies to literals in its scope only, and the rest of the file keeps the original.
# rules: refinement.activation dispatch.operators
# requires: Module#refine
def outside
  7 % 4
end
p outside
module Wrapping
  refine(Integer) { def %(other); :refined; end }
end
using Wrapping
p 7 % 4, outside
