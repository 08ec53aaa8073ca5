# A return whose method is gone fires no second return event for it.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
def make = proc { return }
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :make
}
orphan = make
begin
  orphan.call
rescue LocalJumpError => e
  p e.class
end
set_trace_func nil
