# Tracing that starts inside a class body inside a module body reports the exits of the running frames.
# rules: tracing.switch-on
# requires: set_trace_func
# generator: tracing/_generators/toggle.py
OBSERVER = proc { |event, file, _line, name|
  next unless file == __FILE__
  case event
  when "class", "end", "raise" then puts event
  when "c-call", "c-return" then puts "#{event} #{name}" if name == :each || name == :fetch
  end
}
module Outer
  class Inner
    set_trace_func OBSERVER
    puts "body"
  end
  puts "module goes on"
end
set_trace_func nil
