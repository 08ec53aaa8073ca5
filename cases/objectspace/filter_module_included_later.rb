# A module included after the objects were made matches them.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Item; end
module Late; end
$item = Item.new
p ObjectSpace.each_object(Late) {}
Item.include(Late)
p ObjectSpace.each_object(Late) {}
