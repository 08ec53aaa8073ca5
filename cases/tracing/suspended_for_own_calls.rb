# What a tracer calls fires no events.
# rules: tracing.suspended
# requires: set_trace_func
def helper = puts("helper runs")
def work; end
set_trace_func proc { |event, _file, _line, name|
  next unless event == "call" && %i[work helper].include?(name)
  puts "call #{name}"
  helper if name == :work
}
work
helper
set_trace_func nil
