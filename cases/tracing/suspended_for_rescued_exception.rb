# An exception rescued inside the tracer fires nothing and does not resume tracing early.
# rules: tracing.suspended
# requires: set_trace_func
def helper; end
def work; end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if event == "raise" || name == :helper || name == :work
  next unless name == :work
  raise "private" rescue nil
  helper
}
work
set_trace_func nil
