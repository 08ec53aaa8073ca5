# Objects that were once looked up are freed.
# rules: ids.holds-nothing gc.start-frees-garbage
# requires: ObjectSpace._id2ref ObjectSpace.each_object
class Item; end
20.times do
  item = Item.new
  ObjectSpace._id2ref(item.object_id)
end
GC.start
p ObjectSpace.each_object(Item) {} < 10
