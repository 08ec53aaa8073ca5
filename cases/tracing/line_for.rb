# A for loop fires for its own line once and for the body on each turn.
# rules: tracing.line-loops
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
for n in [1, 2]
  puts n
end
set_trace_func nil
