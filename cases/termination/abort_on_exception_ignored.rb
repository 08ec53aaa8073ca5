# abort_on_exception has no effect once termination kills the thread.
# rules: termination.dying-threads-have-no-say
# requires: Thread ObjectSpace.define_finalizer sleep
Thread.abort_on_exception = true
ObjectSpace.define_finalizer($kept = Object.new, proc { p $! })
thread = Thread.new do
  sleep
ensure
  raise "failure"
end
Thread.pass until thread.stop?
