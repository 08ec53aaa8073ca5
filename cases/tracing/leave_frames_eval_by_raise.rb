# Entry, exit and raise events when evaluated text is left by an exception.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func eval binding
# generator: tracing/_generators/leave.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    raise IndexError
    puts "never"
  RUBY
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
begin
  outer
rescue IndexError
  puts "rescued"
end
set_trace_func nil
