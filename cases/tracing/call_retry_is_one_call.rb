# retry in a method's own rescue clause does not fire call again.
# rules: tracing.call-events
# requires: set_trace_func
def work
  puts "try"
  raise "again" if ($tries += 1) < 3
rescue
  retry
end
$tries = 0
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
work
set_trace_func nil
