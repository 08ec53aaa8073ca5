# Another object with the same callable keeps it.
# rules: finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
$kept, $cleared = Object.new, Object.new
finalizer = proc { |id| p id == $kept.object_id }
ObjectSpace.define_finalizer($kept, finalizer)
ObjectSpace.define_finalizer($cleared, finalizer)
ObjectSpace.undefine_finalizer($cleared)
