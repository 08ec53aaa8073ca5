# The lines that events report when a method that a native iterator calls by Symbol is left by an exception.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def inner
    raise IndexError
    puts "never"
  end
end
def outer
  [Box.new].each(&:inner)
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
