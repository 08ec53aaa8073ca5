# A block's lines fire when it is called, not when it is made.
# rules: tracing.line-event
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
job = proc do
  puts "job"
end
puts "made"
job.call
set_trace_func nil
