# An exception from the handler keeps the text from running.
# rules: tracepoint.script-compiled tracepoint.handler-leaves
# requires: TracePoint
trace = TracePoint.new(:script_compiled) { raise SecurityError }
begin
  trace.enable { eval("puts 'never'") }
rescue SecurityError => e
  p e.class
end
