# The lines that events report when initialize under new runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def initialize
    puts "body"
  end
end
def outer
  Box.new
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
outer
set_trace_func nil
