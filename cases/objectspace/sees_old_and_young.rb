# Old and young objects are both yielded.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item; end
$items = [Item.new]
4.times { GC.start }
$items << Item.new
p ObjectSpace.each_object(Item) {}
