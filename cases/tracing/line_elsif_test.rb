# Each elsif test that is reached fires like a statement.
# rules: tracing.line-conditions
# requires: set_trace_func
def pick(n)
  if n == 1
    puts "one"
  elsif n == 2
    puts "two"
  elsif n == 3
    puts "three"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :pick
}
pick(2)
pick(4)
set_trace_func nil
