# The same text fires each time that it is evaluated.
# rules: tracepoint.script-compiled
# requires: TracePoint
trace = TracePoint.new(:script_compiled) do |tp|
  p [tp.event, tp.eval_script]
end
trace.enable { 2.times { eval("1 + 1") } }
