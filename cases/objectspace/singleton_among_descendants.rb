# A search for a class's descendants meets the singleton classes of its instances.
# rules: objectspace.singleton-classes
# requires: ObjectSpace.each_object
class Item; end
$item = Item.new
def $item.special; end
found = []
ObjectSpace.each_object(Item.singleton_class) { |descendant| found << (descendant.singleton_class? ? "singleton" : descendant.name) }
p found.sort
