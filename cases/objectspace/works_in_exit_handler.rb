# The heap is whole in an exit handler.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object at_exit
class Item; end
$items = Array.new(2) { Item.new }
at_exit { p ObjectSpace.each_object(Item) {} }
