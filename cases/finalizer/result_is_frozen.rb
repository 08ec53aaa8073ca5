# The result is frozen.
# rules: finalizer.result-details
# requires: ObjectSpace.define_finalizer
p ObjectSpace.define_finalizer(Object.new, proc {}).frozen?
