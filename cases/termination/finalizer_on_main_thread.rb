# A finalizer that another thread defined runs on the main thread at exit.
# rules: termination.finalizers-last
# requires: Thread ObjectSpace.define_finalizer
Thread.new do
  ObjectSpace.define_finalizer($kept = Object.new, proc { p Thread.current == Thread.main })
end.join
