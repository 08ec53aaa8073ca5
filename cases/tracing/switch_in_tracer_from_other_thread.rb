# A tracer removed by another thread while it runs finishes safely.
# rules: tracing.switch-in-tracer
# requires: set_trace_func Thread
def work = puts("body")
set_trace_func proc { |event, _file, _line, name|
  next unless name == :work
  Thread.new { set_trace_func nil; GC.start }.join
  puts "finished #{event}"
}
work
