# A block reports its method after that method has returned.
# rules: tracing.method-argument tracing.class-argument
# requires: set_trace_func
class Box
  def make
    proc { puts "block" }
  end
end
job = Box.new.make
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if event == "line" && name == :make
}
job.call
set_trace_func nil
