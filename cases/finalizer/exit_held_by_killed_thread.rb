# An object on the stack of a thread that is killed at exit is finalized.
# rules: finalizer.at-exit
# requires: Thread ObjectSpace.define_finalizer sleep
FINALIZER = proc { puts "finalizer" }
thread = Thread.new do
  ObjectSpace.define_finalizer(object = Object.new, FINALIZER)
  sleep
  object
end
Thread.pass until thread.stop?
