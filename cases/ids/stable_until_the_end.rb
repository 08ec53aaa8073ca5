# The id is the same in an exit handler.
# rules: ids.stable
# requires: at_exit
object = Object.new
id = object.object_id
at_exit { p object.object_id == id }
