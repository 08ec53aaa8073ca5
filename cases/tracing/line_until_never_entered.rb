# A loop that is never entered still fires for its own line.
# rules: tracing.line-loops
# requires: set_trace_func
done = true
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if event == "line" && file == __FILE__
}
until done
  puts "never"
end
set_trace_func nil
