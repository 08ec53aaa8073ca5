# A tracer that a handler sets covers older handlers and is then removed.
# rules: termination.tracing-stops
# requires: at_exit ObjectSpace.define_finalizer set_trace_func
def work(label) = puts(label)
ObjectSpace.define_finalizer($kept = Object.new, proc { work("finalizer") })
at_exit { work("older handler") }
at_exit { set_trace_func proc { |event, _, _, name| puts "traced" if event == "call" && name == :work } }
