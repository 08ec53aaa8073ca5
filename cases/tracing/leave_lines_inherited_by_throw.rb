# The lines that events report when an inherited hook is left by throw, through ensure.
# rules: tracing.exit-line tracing.line-event
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
class Box
  def self.inherited(subclass)
    begin
      throw :out
    ensure
      puts "ensure"
    end
  end
end
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if %w[line raise return end].include?(event) && file == __FILE__
}
catch(:out) do
  class Crate < Box
    puts "class body"
  end
end
set_trace_func nil
