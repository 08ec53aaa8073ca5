# send, public_send, Method#call and bind_call each fire the target's events once.
# rules: tracing.call-events
# requires: set_trace_func
class Box
  def work; end
end
box = Box.new
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :work
}
box.send(:work)
box.public_send(:work)
box.method(:work).call
Box.instance_method(:work).bind_call(box)
set_trace_func nil
