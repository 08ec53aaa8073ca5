# The main thread's own tracer covers handlers and not finalizers.
# rules: termination.tracing-stops
# requires: at_exit Thread ObjectSpace.define_finalizer set_trace_func
def work(label) = puts(label)
at_exit { work("handler") }
ObjectSpace.define_finalizer($kept = Object.new, proc { work("finalizer") })
Thread.current.add_trace_func proc { |event, _, _, name| puts "traced" if event == "call" && name == :work }
