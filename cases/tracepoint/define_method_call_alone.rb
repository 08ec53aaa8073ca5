# A method made by define_method fires call and return even when no block event is asked for.
# rules: tracepoint.define-method
# requires: TracePoint
Object.define_method(:work) { :done }
[:call, :return].each do |event|
  trace = TracePoint.new(event) { |tp| p tp.event if tp.method_id == :work }
  trace.enable { work }
end
