# An element that the block removes from the Array being walked stays usable.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
list = [Item.new]
list.each do |item|
  list.clear
  GC.start
  p ObjectSpace.each_object(Item) {}, item.class
end
