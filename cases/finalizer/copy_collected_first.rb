# Collected copies run the finalizer while the original lives.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
ids = []
ObjectSpace.define_finalizer($original = Object.new, proc { |id| ids << id })
20.times { $original.dup }
GC.start
p ids.size > 10, ids.include?($original.object_id)
