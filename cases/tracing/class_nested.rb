# Nested bodies fire nested pairs, each with its own self.
# rules: tracing.class-events
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, _name, binding|
  puts "#{event} #{binding.receiver}" if event == "class" || event == "end"
}
module Outer
  class Inner
  end
end
set_trace_func nil
