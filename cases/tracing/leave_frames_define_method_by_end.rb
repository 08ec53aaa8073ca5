# Entry, exit and raise events when a method made from a block runs to its end.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
# generator: tracing/_generators/leave.py
Object.define_method(:inner) do
  puts "body"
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
outer
set_trace_func nil
