# What the readers answer, and which of them refuse, at an end event.
# rules: tracepoint.readers-by-event
# requires: TracePoint
# generator: tracepoint/_generators/readers.py
trace = TracePoint.new(:end) do |tp|
  %i[event method_id callee_id defined_class self lineno return_value raised_exception eval_script parameters].each do |reader|
    puts "#{reader}: #{tp.public_send(reader).inspect}"
  rescue RuntimeError
    puts "#{reader} raises"
  end
end
trace.enable
module Tools; end
trace.disable
