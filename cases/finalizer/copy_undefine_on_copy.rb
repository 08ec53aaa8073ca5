# Undefining on the copy leaves the original's finalizer.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
ObjectSpace.define_finalizer($original = Object.new, proc { |id| p id == $original.object_id })
ObjectSpace.undefine_finalizer($copy = $original.dup)
