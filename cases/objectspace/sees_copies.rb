# Copies are objects of their own.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item; end
$items = [Item.new.freeze]
$items << $items[0].dup << $items[0].clone
p ObjectSpace.each_object(Item) {}
