# Ids are the same after compaction.
# rules: ids.stable gc.moving-is-invisible
objects = Array.new(40) { Object.new }
20.times { |n| objects.delete_at(n) }
ids = objects.map { |object| object.object_id }
GC.start
GC.compact if GC.respond_to?(:compact)
p objects.map { |object| object.object_id } == ids
