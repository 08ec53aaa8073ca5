# Attribute readers and writers fire c-call and c-return.
# rules: tracing.native-accessors
# requires: set_trace_func
class Box
  attr_accessor :size
end
box = Box.new
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, name, owner] if %i[size size=].include?(name)
}
box.size = 1
box.size
set_trace_func nil
