# A tracer sees the EXIT trap and the handlers.
# rules: termination.tracing-stops
# requires: at_exit trap set_trace_func
def in_trap; end
def in_handler; end
trap("EXIT") { in_trap }
at_exit { in_handler }
set_trace_func proc { |event, _, _, name| p name if event == "call" }
