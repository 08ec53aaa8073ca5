# What the readers answer, and which of them refuse, at a script_compiled event.
# rules: tracepoint.readers-by-event
# requires: TracePoint eval
# generator: tracepoint/_generators/readers.py
class Box
  def inspect = "a box"
  def work(value)
    eval("1 + 1")
  end
end
trace = TracePoint.new(:script_compiled) do |tp|
  %i[event return_value raised_exception eval_script parameters].each do |reader|
    puts "#{reader}: #{tp.public_send(reader).inspect}"
  rescue RuntimeError
    puts "#{reader} raises"
  end
end
trace.enable
Box.new.work(1)
trace.disable
