# Native events carry the file and line of the calling statement.
# rules: tracing.native-events
# requires: set_trace_func
def shout(text)
  text.upcase
end
set_trace_func proc { |event, file, line, name|
  p [event, file == __FILE__, line] if name == :upcase
}
shout("a")
set_trace_func nil
