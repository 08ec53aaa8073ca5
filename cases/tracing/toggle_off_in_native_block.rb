# Tracing that stops inside a block that a native iterator calls reports no exits.
# rules: tracing.switch-off
# requires: set_trace_func
# generator: tracing/_generators/toggle.py
def outer
  [1].each do
    set_trace_func nil
    puts "body"
  end
  puts "outer goes on"
end
OBSERVER = proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if name == :outer
  end
}
set_trace_func OBSERVER
outer
set_trace_func nil
