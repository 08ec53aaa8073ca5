# The lines that events report when method_missing runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def method_missing(name)
    puts "body"
  end
end
def outer
  Box.new.absent
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
outer
set_trace_func nil
