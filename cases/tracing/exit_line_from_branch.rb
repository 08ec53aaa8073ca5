# A method that ends inside a branch reports its end line.
# rules: tracing.exit-line
# requires: set_trace_func
def work(flag)
  if flag
    puts "then"
  else
    puts "else"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "return" && name == :work
}
work(true)
work(false)
set_trace_func nil
