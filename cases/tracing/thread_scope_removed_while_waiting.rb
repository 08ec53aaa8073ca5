# A tracer removed while its thread waits misses the return.
# rules: tracing.thread-scope tracing.switch-off
# requires: Thread Thread#add_trace_func Thread#set_trace_func Queue
def wait_at(gate) = gate.pop
entered = Queue.new
gate = Queue.new
worker = Thread.new do
  Thread.current.add_trace_func proc { |event, _file, _line, name|
    next unless name == :wait_at && event != "line"
    puts event
    entered << true
  }
  wait_at(gate)
end
entered.pop
worker.set_trace_func nil
gate << :go
worker.join
puts "done"
