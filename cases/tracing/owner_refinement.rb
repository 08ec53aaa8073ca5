# A refined method reports the refinement.
# rules: tracing.class-argument
# requires: set_trace_func Module#refine
module Loud
  REFINEMENT = refine(String) { def shout; end }
end
using Loud
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner.equal?(Loud::REFINEMENT)] if name == :shout
}
"a".shout
set_trace_func nil
