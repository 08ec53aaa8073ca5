# The lines that events report when a method reached by super runs to its end.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def inner
    puts "body"
  end
end
class Crate < Box
  def inner
    super
    puts "override goes on"
  end
end
def outer
  Crate.new.inner
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
outer
set_trace_func nil
