# One exception ends two bodies, innermost first.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
set_trace_func proc { |event, _file, _line, _name, binding|
  puts "#{event} #{binding.receiver}" if event == "class" || event == "end"
}
begin
  module Outer
    class Inner
      raise "stop"
    end
  end
rescue
  puts "rescued"
end
set_trace_func nil
