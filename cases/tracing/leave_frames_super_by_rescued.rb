# Entry, exit and raise events when a method reached by super rescues its own exception.
# rules: tracing.exit-on-unwinding
# requires: set_trace_func
# generator: tracing/_generators/leave.py
class Box
  def inner
    begin
      raise IndexError
    rescue IndexError
      puts "rescued"
    end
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
