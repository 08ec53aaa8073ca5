# A finalizer that a dying thread defines runs.
# rules: termination.finalizers-last
# requires: Thread ObjectSpace.define_finalizer sleep
thread = Thread.new do
  sleep
ensure
  ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
end
Thread.pass until thread.stop?
