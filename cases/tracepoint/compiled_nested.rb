# An eval inside an eval fires when it is reached.
# rules: tracepoint.script-compiled
# requires: TracePoint
trace = TracePoint.new(:script_compiled) do |tp|
  p [tp.event, tp.eval_script]
end
trace.enable { eval("puts 'outer'; eval('2')") }
