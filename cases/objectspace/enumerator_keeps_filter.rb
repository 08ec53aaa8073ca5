# The Enumerator applies the filter, and each returns the count.
# rules: objectspace.enumerator
# requires: ObjectSpace.each_object
class Item; end
$items = Array.new(2) { Item.new }
walk = ObjectSpace.each_object(Item)
p walk.map { |item| item.class }, walk.each {}
