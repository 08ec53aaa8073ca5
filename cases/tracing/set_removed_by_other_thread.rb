# Any thread can remove the VM-wide tracer.
# rules: tracing.set-replaces tracing.vm-wide
# requires: set_trace_func Thread
def work; end
set_trace_func proc { |event, _file, _line, name|
  puts event if event == "call" && name == :work
}
work
Thread.new { set_trace_func nil }.join
work
puts "done"
