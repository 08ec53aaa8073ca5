# return in a tracer whose method has ended raises LocalJumpError in the traced code.
# rules: tracing.tracer-leaves
# requires: set_trace_func
def work
  puts "never"
end
def make = proc { |event, _file, _line, name| return if name == :work && event == "line" }
set_trace_func make
begin
  work
rescue LocalJumpError => e
  p e.class
end
set_trace_func nil
