# Only the branch that is taken fires, and else and end never do.
# rules: tracing.line-branches
# requires: set_trace_func
def pick(flag)
  if flag
    puts "then"
  else
    puts "else"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :pick
}
pick(true)
pick(false)
set_trace_func nil
