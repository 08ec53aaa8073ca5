# A handler can still remove a finalizer.
# rules: termination.finalizers-last
# requires: at_exit ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "never" })
at_exit { ObjectSpace.undefine_finalizer($kept); puts "removed" }
