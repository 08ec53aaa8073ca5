# An inherited class method is reported for the class that defines it.
# rules: tracing.singleton-owner
# requires: set_trace_func
class Base
  def self.work; end
end
class Box < Base; end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if event == "call" && name == :work
}
Box.work
set_trace_func nil
