# A loop that jumps back to a method's first instruction does not fire call again.
# rules: tracing.call-events
# requires: set_trace_func
def work(n)
  begin
    n -= 1
  end while n > 0
end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
work(3)
set_trace_func nil
