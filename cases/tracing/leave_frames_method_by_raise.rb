# Entry, exit and raise events when a method is left by an exception.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
# generator: tracing/_generators/leave.py
def inner
  raise IndexError
  puts "never"
end
def outer
  inner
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
begin
  outer
rescue IndexError
  puts "rescued"
end
set_trace_func nil
