# A frozen object can be given its first id.
# rules: ids.stable
object = Object.new.freeze
id = object.object_id
GC.start
p object.object_id == id
