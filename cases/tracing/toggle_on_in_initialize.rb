# Tracing that starts inside initialize under new reports the exits of the running frames.
# rules: tracing.switch-on
# requires: set_trace_func
# generator: tracing/_generators/toggle.py
class Box
  def initialize
    set_trace_func OBSERVER
    puts "body"
  end
end
def outer
  Box.new
  puts "outer goes on"
end
OBSERVER = proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  when "call", "return" then puts "#{event} #{name}" if %i[outer initialize].include?(name)
  end
}
outer
set_trace_func nil
