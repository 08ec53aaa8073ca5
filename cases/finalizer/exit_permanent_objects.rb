# Objects that can never be garbage are finalized too.
# rules: finalizer.at-exit
# requires: Thread ObjectSpace.define_finalizer
finalizer = proc { puts "finalizer" }
[Object, Kernel, Thread.main].each { |object| ObjectSpace.define_finalizer(object, finalizer) }
