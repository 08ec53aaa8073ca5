# A TracePoint covers handlers and nothing after them.
# rules: termination.tracing-stops
# requires: at_exit Thread ObjectSpace.define_finalizer TracePoint sleep
def work(label) = puts(label)
at_exit { work("handler") }
thread = Thread.new do
  sleep
ensure
  work("dying")
end
Thread.pass until thread.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { work("finalizer") })
TracePoint.new(:call) { |event| puts "traced" if event.method_id == :work }.enable
