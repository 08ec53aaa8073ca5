# A prepended module matches, and the class still does.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Item; end
module Front; end
Item.prepend(Front)
$item = Item.new
p ObjectSpace.each_object(Front) {}, ObjectSpace.each_object(Item) {}
