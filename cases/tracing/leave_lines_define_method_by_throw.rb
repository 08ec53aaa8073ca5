# The lines that events report when a method made from a block is left by throw, through ensure.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  begin
    throw :out
  ensure
    puts "ensure"
  end
end
def outer
  inner
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
catch(:out) do
  outer
end
set_trace_func nil
