# What the readers answer, and which of them refuse, at a thread_end event.
# rules: tracepoint.readers-by-event
# requires: TracePoint Thread
# generator: tracepoint/_generators/readers.py
trace = TracePoint.new(:thread_end) do |tp|
  %i[event return_value raised_exception eval_script].each do |reader|
    puts "#{reader}: #{tp.public_send(reader).inspect}"
  rescue RuntimeError
    puts "#{reader} raises"
  end
end
trace.enable
Thread.new {}.join
trace.disable
