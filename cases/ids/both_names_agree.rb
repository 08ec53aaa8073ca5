# __id__ and object_id return the same Integer.
# rules: ids.two-names
object = Object.new
p object.__id__ == object.object_id, object.__id__.is_a?(Integer)
