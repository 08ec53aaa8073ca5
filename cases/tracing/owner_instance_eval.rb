# instance_eval changes self, but not the method and class of the block.
# rules: tracing.class-argument
# requires: set_trace_func
class Box
  def work(other)
    other.instance_eval do
      puts self
    end
  end
end
set_trace_func proc { |event, _file, line, name, _binding, owner|
  p [event, line, owner] if event == "line" && name == :work
}
Box.new.work("other")
set_trace_func nil
