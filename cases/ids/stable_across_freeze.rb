# Freezing does not change the id.
# rules: ids.stable
object = Object.new
id = object.object_id
p object.freeze.object_id == id
