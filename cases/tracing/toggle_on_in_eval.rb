# Tracing that starts inside evaluated text reports the exits of the running frames.
# rules: tracing.switch-on
# requires: set_trace_func eval binding
# generator: tracing/_generators/toggle.py
def outer
  eval(<<~RUBY, binding, __FILE__, __LINE__ + 1)
    set_trace_func OBSERVER
    puts "body"
  RUBY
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
outer
set_trace_func nil
