# Tracing stops although the last handler raised.
# rules: termination.tracing-stops termination.steps-are-isolated
# requires: at_exit ObjectSpace.define_finalizer TracePoint
ObjectSpace.define_finalizer($kept = Object.new, proc { (raise "rescued" rescue puts "finalizer") })
at_exit { raise "from the handler" }
TracePoint.new(:raise) { |event| puts event.raised_exception.message }.enable
