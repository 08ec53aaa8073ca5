# return in a tracer leaves the method that made it, if that is still running.
# rules: tracing.tracer-leaves
# requires: set_trace_func
def work
  puts "never"
end
def watch
  set_trace_func proc { |event, _file, _line, name| return :stopped if name == :work && event == "line" }
  work
  :finished
ensure
  set_trace_func nil
end
p watch
