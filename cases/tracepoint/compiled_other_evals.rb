# Every way of evaluating a string fires it, and the block forms do not.
# rules: tracepoint.script-compiled
# requires: TracePoint Kernel#binding
trace = TracePoint.new(:script_compiled) do |tp|
  p [tp.event, tp.eval_script]
end
trace.enable do
  Object.new.instance_eval("1")
  String.class_eval("2")
  binding.eval("3")
  Object.new.instance_eval { 4 }
end
