# A return from a singleton class body ends the body before the method.
# rules: tracing.singleton-class-events tracing.exit-on-unwinding
# requires: set_trace_func
def work
  class << self
    return
  end
end
set_trace_func proc { |event, _file, _line, name|
  puts event if event == "class" || event == "end" || (name == :work && event != "line")
}
work
set_trace_func nil
