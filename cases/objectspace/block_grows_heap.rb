# Growing the heap in the block neither skips nor repeats an object.
# rules: objectspace.block-may-do-anything
# requires: ObjectSpace.each_object
# timing: gc
class Item; end
items = Array.new(3) { Item.new }
ballast = []
found = []
ObjectSpace.each_object(Item) do |item|
  ballast << Array.new(10_000) { [] }
  found << items.index(item)
end
p found.sort
