# The lines that events report when evaluated text is left by throw, through ensure.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func catch eval binding
# generator: tracing/_generators/leave.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    begin
      throw :out
    ensure
      puts "ensure"
    end
  RUBY
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
catch(:out) do
  outer
end
set_trace_func nil
