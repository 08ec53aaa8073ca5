# Once objects are freed, only the survivors can be found.
# rules: ids.id2ref-freed
# requires: ObjectSpace.each_object ObjectSpace._id2ref
class Item; end
ids = Array.new(20) { Item.new }.map { |item| item.object_id }
GC.start
alive = ObjectSpace.each_object(Item) {}
puts "INCONCLUSIVE: nothing was collected" if alive == 20
found = ids.count do |id|
  ObjectSpace._id2ref(id).is_a?(Item)
rescue RangeError
  false
end
p found <= alive
