# Every reader raises outside a handler.
# rules: tracepoint.outside-handler
# requires: TracePoint Kernel#binding
trace = TracePoint.new(:call) {}
%i[event path lineno method_id callee_id defined_class self binding parameters
   return_value raised_exception eval_script].each do |reader|
  trace.public_send(reader)
rescue RuntimeError => e
  puts "#{reader}: #{e.message}"
end
