# A method made from a block fires call and return.
# rules: tracing.define-method
# requires: set_trace_func
class Box
  define_method(:work) { puts "body" }
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if %w[call return].include?(event) && name == :work
}
Box.new.work
set_trace_func nil
