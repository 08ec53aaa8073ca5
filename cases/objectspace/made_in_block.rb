# One new instance is yielded once or not at all.
# rules: objectspace.made-during-walk
# requires: ObjectSpace.each_object
class Item; end
$items = [Item.new]
count = ObjectSpace.each_object(Item) { $items << Item.new if $items.size == 1 }
p count
