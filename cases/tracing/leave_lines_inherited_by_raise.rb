# The lines that events report when an inherited hook is left by an exception.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    raise IndexError
    puts "never"
  end
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
begin
  class Crate < Box
    puts "class body"
  end
rescue IndexError
  puts "rescued"
end
set_trace_func nil
