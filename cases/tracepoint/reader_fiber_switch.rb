# What the readers answer, and which of them refuse, at a fiber_switch event.
# rules: tracepoint.readers-by-event
# requires: TracePoint Fiber
# generator: tracepoint/_generators/readers.py
trace = TracePoint.new(:fiber_switch) do |tp|
  %i[event return_value raised_exception eval_script].each do |reader|
    puts "#{reader}: #{tp.public_send(reader).inspect}"
  rescue RuntimeError
    puts "#{reader} raises"
  end
end
trace.enable
Fiber.new {}.resume
trace.disable
