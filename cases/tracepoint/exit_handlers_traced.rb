# A TracePoint left on covers exit handlers and not the finalizers at exit.
# rules: tracepoint.until-exit
# requires: TracePoint at_exit ObjectSpace.define_finalizer
def in_handler; end
def in_finalizer = puts("finalizer")
ObjectSpace.define_finalizer($kept = Object.new, proc { in_finalizer })
at_exit { in_handler }
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.method_id] if %i[in_handler in_finalizer].include?(tp.method_id)
end
trace.enable
