# redo fires the block's first statement again.
# rules: tracing.line-loops
# requires: set_trace_func
tries = 0
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
[1].each do
  tries += 1
  redo if tries == 1
end
set_trace_func nil
