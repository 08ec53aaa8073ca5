# A finalizer runs at the child's exit and at the parent's, with the same id.
# rules: fork.finalizers
# requires: fork Process.wait ObjectSpace.define_finalizer
$role = "parent"
ObjectSpace.define_finalizer($kept = Object.new, proc { |id| p [$role, id == $id] })
$id = $kept.object_id
Process.wait(fork { $role = "child" })
