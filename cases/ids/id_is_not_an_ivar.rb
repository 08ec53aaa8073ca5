# The id is not among the instance variables.
# rules: ids.invisible
object = Object.new
object.instance_variable_set(:@first, 1)
object.object_id
object.instance_variable_set(:@second, 2)
p object.instance_variables.sort, object.inspect.count("=")
