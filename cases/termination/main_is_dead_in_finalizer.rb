# The main thread reports itself dead while it runs the finalizers.
# rules: termination.main-thread-dead
# requires: Thread ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { p Thread.current.alive?, Thread.list })
