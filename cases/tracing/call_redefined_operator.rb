# A core operator redefined in Ruby fires call, not c-call.
# rules: tracing.call-events
# requires: set_trace_func
class Integer
  def %(other) = :redefined
end
n = 7
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return c-call c-return].include?(event) && name == :%
}
result = n % 2
set_trace_func nil
p result
