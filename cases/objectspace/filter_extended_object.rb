# A module matches the one object that was extended with it.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Item; end
module Extra; end
$items = [Item.new, Item.new.extend(Extra)]
ObjectSpace.each_object(Extra) { |object| p object.equal?($items[1]) }
p ObjectSpace.each_object(Item) {}
