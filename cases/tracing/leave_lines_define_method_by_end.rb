# The lines that events report when a method made from a block runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  puts "body"
end
def outer
  inner
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
outer
set_trace_func nil
