# An ensure clause fires on the paths that do not take the jump at the end of its body.
# rules: tracing.line-branches
# requires: set_trace_func
def work(fails, returns)
  raise "failed" if fails
  return if returns
ensure
  puts "ensure"
end
set_trace_func proc { |event, file, line| puts "line #{line}" if event == "line" && file == __FILE__ && line < 10 }
work(false, true)
work(false, false)
work(true, false) rescue puts "rescued"
set_trace_func nil
