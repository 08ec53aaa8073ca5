# What the readers answer, and which of them refuse, at a line event.
# rules: tracepoint.readers-by-event
# requires: TracePoint
# generator: tracepoint/_generators/readers.py
class Box
  def inspect = "a box"
  def work(value)
    [value]
  end
end
trace = TracePoint.new(:line) do |tp|
  next unless tp.method_id == :work
  %i[event method_id callee_id defined_class self lineno return_value raised_exception eval_script parameters].each do |reader|
    puts "#{reader}: #{tp.public_send(reader).inspect}"
  rescue RuntimeError
    puts "#{reader} raises"
  end
end
trace.enable
Box.new.work(1)
trace.disable
