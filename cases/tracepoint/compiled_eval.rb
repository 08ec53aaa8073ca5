# script_compiled fires after eval has compiled its text and before the text runs.
# rules: tracepoint.script-compiled
# requires: TracePoint
trace = TracePoint.new(:script_compiled) do |tp|
  p [tp.event, tp.eval_script]
end
trace.enable { eval("puts 'running'") }
