# Entry, exit and raise events when a method that a native iterator calls by Symbol is left by the death of its thread.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func Thread
# generator: tracing/_generators/leave.py
class Box
  def inner
    Thread.current.kill
    puts "never"
  end
end
def outer
  [Box.new].each(&:inner)
  puts "outer goes on"
end
set_trace_func proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if %i[outer inner].include?(name)
  end
}
Thread.new do
  outer
end.join
set_trace_func nil
