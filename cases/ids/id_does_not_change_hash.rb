# The default hash is the same before and after the first id.
# rules: ids.invisible
object = Object.new
table = { object => :found }
object.object_id
p table[object]
