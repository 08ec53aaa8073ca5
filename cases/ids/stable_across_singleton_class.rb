# Gaining a singleton class does not change the id.
# rules: ids.stable
object = Object.new
id = object.object_id
object.extend(Comparable)
def object.special; end
p object.object_id == id
