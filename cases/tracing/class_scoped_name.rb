# A scoped name fires one pair, for the class that it names.
# rules: tracing.class-events
# requires: set_trace_func
module Outer; end
set_trace_func proc { |event, _file, _line, _name, binding|
  puts "#{event} #{binding.receiver}" if event == "class" || event == "end"
}
class Outer::Inner
end
set_trace_func nil
