# With no instance the block never runs.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item; end
p ObjectSpace.each_object(Item) { puts "yielded" }
