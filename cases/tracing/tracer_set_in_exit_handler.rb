# A tracer set by one exit handler covers the next.
# rules: tracing.until-exit
# requires: set_trace_func at_exit
def work; end
at_exit { work }
at_exit do
  set_trace_func proc { |event, _file, _line, name|
    puts event if %w[call return].include?(event) && name == :work
  }
end
