# Removing the instance variables set before and after the id does not change it.
# rules: ids.stable
object = Object.new
object.instance_variable_set(:@before, 1)
id = object.object_id
object.instance_variable_set(:@after, 2)
object.send(:remove_instance_variable, :@before)
p object.object_id == id, object.instance_variable_get(:@after)
object.send(:remove_instance_variable, :@after)
p object.object_id == id
