# call reports the def line when the parameters span lines.
# rules: tracing.position
# requires: set_trace_func
def work(first,
         second)
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if %w[call return].include?(event) && name == :work
}
work(1, 2)
set_trace_func nil
