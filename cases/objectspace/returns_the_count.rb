# The result is the number of yields, not the block's value.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item; end
$items = Array.new(3) { Item.new }
p ObjectSpace.each_object(Item) { :ignored }
