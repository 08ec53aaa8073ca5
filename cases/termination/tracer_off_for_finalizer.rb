# A tracer does not see finalizers at exit.
# rules: termination.tracing-stops
# requires: ObjectSpace.define_finalizer set_trace_func
def work(label) = puts(label)
ObjectSpace.define_finalizer($kept = Object.new, proc { work("finalizer") })
set_trace_func proc { |event, _, _, name| puts "traced" if event == "call" && name == :work }
work("main")
