# Entry, exit and raise events when a thread's block is left by next.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Thread
# generator: tracing/_generators/leave.py
Thread.report_on_exception = false
def outer
  Thread.new do
    next :value
    puts "never"
  end.join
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
outer
set_trace_func nil
