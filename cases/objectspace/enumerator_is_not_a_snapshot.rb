# Objects made after the Enumerator are found.
# rules: objectspace.enumerator
# requires: ObjectSpace.each_object
class Item; end
walk = ObjectSpace.each_object(Item)
p walk.count
$item = Item.new
p walk.count
