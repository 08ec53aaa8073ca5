# The lines that events report when evaluated text is left by return.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func eval binding
# generator: tracing/_generators/leave.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    return :value
    puts "never"
  RUBY
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
outer
set_trace_func nil
