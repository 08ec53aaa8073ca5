# A block is a frame of its own, so it reports a line that its caller just reported.
# rules: tracing.line-once-per-line
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
[1, 2].each { |n| puts n }
set_trace_func nil
