# The lines that events report when an inherited hook is left by return.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    return :value
    puts "never"
  end
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
class Crate < Box
  puts "class body"
end
set_trace_func nil
