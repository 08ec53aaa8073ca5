# Threads that ask for a first id together get the same one.
# rules: ids.stable
# requires: Thread
object = Object.new
ids = Array.new(4) { Thread.new { object.object_id } }.map { |thread| thread.value }
p ids.uniq == [object.object_id]
