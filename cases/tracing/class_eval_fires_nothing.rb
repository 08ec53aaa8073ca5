# class_eval opens no body, with a block or with a string.
# rules: tracing.class-events
# requires: set_trace_func
class Box; end
set_trace_func proc { |event| puts event if event == "class" || event == "end" }
Box.class_eval { puts "block" }
Box.class_eval("puts 'string'")
Box.class_eval("class Inner; end")
set_trace_func nil
