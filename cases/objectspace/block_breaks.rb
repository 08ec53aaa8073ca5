# break gives the call its value.
# rules: objectspace.block-may-do-anything
# requires: ObjectSpace.each_object
class Item; end
$items = Array.new(3) { Item.new }
yields = 0
result = ObjectSpace.each_object(Item) do
  yields += 1
  break :stopped
end
p result, yields, ObjectSpace.each_object(Item) {}
