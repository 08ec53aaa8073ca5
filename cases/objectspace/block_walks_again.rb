# A nested walk is independent of the outer one.
# rules: objectspace.block-may-do-anything
# requires: ObjectSpace.each_object
class Item; end
$items = Array.new(3) { Item.new }
inner = []
outer = ObjectSpace.each_object(Item) { inner << ObjectSpace.each_object(Item) {} }
p outer, inner
