# A forked child keeps the tracer, and removing it there does not touch the parent.
# rules: tracing.vm-wide
# requires: set_trace_func fork Process
$stdout.sync = true
def in_child; end
def in_parent; end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if event == "call" && %i[in_child in_parent].include?(name)
}
child = fork do
  in_child
  set_trace_func nil
  in_child
end
Process.wait(child)
in_parent
set_trace_func nil
