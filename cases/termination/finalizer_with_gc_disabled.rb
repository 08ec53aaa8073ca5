# Finalizers run at exit although the collector is disabled.
# rules: termination.finalizers-last
# requires: ObjectSpace.define_finalizer
GC.disable
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
