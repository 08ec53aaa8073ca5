# The class argument for a singleton method of a plain object.
# rules: tracing.singleton-owner
# requires: set_trace_func
object = Object.new
def object.work; end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  next unless event == "call" && name == :work
  puts "the object" if owner.equal?(object)
  puts "its singleton class" if owner.equal?(object.singleton_class)
}
object.work
set_trace_func nil
