# A tracer that a finalizer at exit sets may or may not fire.
# rules: termination.tracing-leftovers
# requires: ObjectSpace.define_finalizer set_trace_func
def work = puts("work")
finalizer = proc do
  set_trace_func proc { |event, _, _, name| puts "traced" if event == "call" && name == :work }
  work
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
