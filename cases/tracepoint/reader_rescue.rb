# What the readers answer, and which of them refuse, at a rescue event.
# rules: tracepoint.readers-by-event
# requires: TracePoint
# editions: 3.3+ classic
# generator: tracepoint/_generators/readers.py
class Box
  def inspect = "a box"
  def work(value)
    raise IndexError, "stop" rescue value
  end
end
trace = TracePoint.new(:rescue) do |tp|
  %i[event method_id callee_id defined_class self return_value raised_exception eval_script parameters].each do |reader|
    puts "#{reader}: #{tp.public_send(reader).inspect}"
  rescue RuntimeError
    puts "#{reader} raises"
  end
end
trace.enable
Box.new.work(1)
trace.disable
