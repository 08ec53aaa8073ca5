# The lines that events report when evaluated text is left by an exception.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func eval binding
# generator: tracing/_generators/leave.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    raise IndexError
    puts "never"
  RUBY
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
begin
  outer
rescue IndexError
  puts "rescued"
end
set_trace_func nil
