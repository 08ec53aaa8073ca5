# An object keeps its id in the child, and new objects get other ids.
# rules: fork.heap-copy
# requires: fork Process.wait
object = Object.new
id = object.object_id
Process.wait(fork do
  GC.start
  p object.object_id == id, Object.new.object_id == id
end)
