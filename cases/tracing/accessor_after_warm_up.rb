# A cached attribute read fires once tracing is on, and stops when it is off.
# rules: tracing.native-accessors
# requires: set_trace_func
class Box
  attr_reader :weight
end
def read(box) = box.weight
box = Box.new
200.times { read(box) }
set_trace_func proc { |event, _file, _line, name|
  puts event if name == :weight
}
read(box)
set_trace_func nil
read(box)
