# Text that does not compile fires nothing.
# rules: tracepoint.script-compiled
# requires: TracePoint
trace = TracePoint.new(:script_compiled) do |tp|
  p [tp.event, tp.eval_script]
end
trace.enable
begin
  eval("def")
rescue SyntaxError => e
  p e.class
end
eval("1")
trace.disable
