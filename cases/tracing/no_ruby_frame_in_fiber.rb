# A fiber does not borrow the file of the code that resumed it.
# rules: tracing.no-ruby-frame
# requires: set_trace_func Fiber
set_trace_func proc { |event, file, _line, name| p [event, file] if name == :upcase }
Fiber.new(&:upcase).resume("a")
set_trace_func nil
