# A TracePoint aimed at one method may or may not outlast the handlers.
# rules: termination.tracing-leftovers
# requires: ObjectSpace.define_finalizer TracePoint
def work = puts("finalizer")
ObjectSpace.define_finalizer($kept = Object.new, proc { work })
TracePoint.new(:call) { puts "traced" }.enable(target: method(:work))
