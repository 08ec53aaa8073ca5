# Removing a finalizer in the child leaves the parent's.
# rules: fork.finalizers
# requires: fork Process.wait ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
Process.wait(fork { ObjectSpace.undefine_finalizer($kept) })
puts "parent ends"
