# The exception's initialize runs inside Kernel#raise, before the raise event.
# rules: tracing.raise-order
# requires: set_trace_func
class Problem < StandardError
  def initialize = puts("initialize")
end
set_trace_func proc { |event, _file, _line, name| puts event if name == :raise || event == "raise" }
raise Problem rescue nil
set_trace_func nil
