# A finalizer defined by an exit handler runs.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer at_exit
at_exit { ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" }) }
