# A VM-wide tracer sees a thread that was already waiting inside a method.
# rules: tracing.vm-wide tracing.switch-on
# requires: set_trace_func Thread Queue
gate = Queue.new
def wait_at(gate)
  gate.pop
  puts "released"
end
worker = Thread.new { wait_at(gate) }
Thread.pass until worker.stop?
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[call line return].include?(event) && name == :wait_at
}
gate << :go
worker.join
set_trace_func nil
