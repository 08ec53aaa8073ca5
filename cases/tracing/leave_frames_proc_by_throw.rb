# Entry, exit and raise events when a proc is left by throw, through ensure.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func catch
# generator: tracing/_generators/leave.py
def outer
  job = proc do
    begin
      throw :out
    ensure
      puts "ensure"
    end
  end
  job.call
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
catch(:out) do
  outer
end
set_trace_func nil
