# Blocks, procs and lambdas fire no events of their own.
# rules: tracing.eight-events
# requires: set_trace_func
def run = yield
set_trace_func proc { |event, file, _line, name|
  p [event, name] if file == __FILE__ && !%w[line c-call c-return].include?(event)
}
run { puts "block" }
proc { puts "proc" }.call
-> { puts "lambda" }.call
set_trace_func nil
