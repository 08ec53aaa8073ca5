# The superclass expression and the inherited hook run before the class event.
# rules: tracing.class-events
# requires: set_trace_func
class Base
  def self.inherited(_) = puts("inherited")
end
set_trace_func proc { |event, file|
  puts event if %w[class end].include?(event) && file == __FILE__
}
class Box < (puts "superclass"; Base)
end
set_trace_func nil
