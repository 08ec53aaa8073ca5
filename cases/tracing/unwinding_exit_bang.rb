# exit! unwinds nothing, so it fires no return.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func exit
$stdout.sync = true
def work = exit!(3)
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
work
