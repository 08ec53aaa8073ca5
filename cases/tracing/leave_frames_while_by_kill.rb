# Entry, exit and raise events when a while loop is left by the death of its thread.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Thread
# generator: tracing/_generators/leave.py
def outer
  n = 0
  while n < 1
    n += 1
    Thread.current.kill
    puts "never"
  end
  puts "outer goes on"
end
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if name == :outer
  end
}
Thread.new do
  outer
end.join
set_trace_func nil
