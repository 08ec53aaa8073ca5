# The two copies of a module function have different owners.
# rules: tracepoint.defined-class
# requires: TracePoint
module Tools
  module_function def work; end
end
include Tools
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.defined_class] if tp.method_id == :work
end
trace.enable do
  Tools.work
  work
end
