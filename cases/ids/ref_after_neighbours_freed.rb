# A live object is found after the objects around it are freed.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
kept = nil
ids = Array.new(41) do |n|
  object = Object.new
  kept = object if n == 20
  object.object_id
end
GC.start
GC.compact if GC.respond_to?(:compact)
p ObjectSpace._id2ref(ids[20]).equal?(kept)
