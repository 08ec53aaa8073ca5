# A collection in the block loses no live object.
# rules: objectspace.block-may-do-anything
# requires: ObjectSpace.each_object
class Item; end
items = Array.new(4) { Item.new }
200.times { Object.new }
found = []
ObjectSpace.each_object(Item) do |item|
  GC.start
  found << items.index(item)
end
p found.sort
