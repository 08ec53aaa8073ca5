# Fourteen event names are accepted in every edition.
# rules: tracepoint.event-names
# requires: TracePoint
%i[line class end call return c_call c_return raise b_call b_return
   thread_begin thread_end fiber_switch script_compiled].each do |event|
  p [event, TracePoint.new(event) {}.enabled?]
end
