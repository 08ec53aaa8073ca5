# An object's singleton class matches that object alone.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Item; end
$items = [Item.new, Item.new]
ObjectSpace.each_object($items[0].singleton_class) { |object| p object.equal?($items[0]) }
