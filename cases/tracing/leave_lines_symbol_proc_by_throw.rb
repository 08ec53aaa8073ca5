# The lines that events report when a method that a native iterator calls by Symbol is left by throw, through ensure.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
class Box
  def inner
    begin
      throw :out
    ensure
      puts "ensure"
    end
  end
end
def outer
  [Box.new].each(&:inner)
  puts "outer goes on"
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
catch(:out) do
  outer
end
set_trace_func nil
