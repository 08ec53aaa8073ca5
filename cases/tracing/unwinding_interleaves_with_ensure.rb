# Each frame runs its ensure clause and then fires return, before the next frame does.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
def inner
  raise "stop"
ensure
  puts "inner ensure"
end
def outer
  inner
ensure
  puts "outer ensure"
end
set_trace_func proc { |event, _file, _line, name|
  puts "#{event} #{name}" if event == "return" && %i[inner outer].include?(name)
}
outer rescue puts "rescued"
set_trace_func nil
