# The lines that events report when an inherited hook runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    puts "body"
  end
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
class Crate < Box
  puts "class body"
end
set_trace_func nil
