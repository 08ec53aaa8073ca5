# An id that _id2ref has resolved before stops resolving once its object is freed.
# rules: ids.id2ref-freed ids.holds-nothing
# requires: ObjectSpace._id2ref
class Item; end
def looked_up
  item = Item.new
  ObjectSpace._id2ref(item.object_id).object_id
end
ids = Array.new(40) { looked_up }
2.times { GC.start }
fillers = Array.new(100) { Item.new }
resolved = ids.map do |id|
  ObjectSpace._id2ref(id).object_id == id ? :same : :other
rescue RangeError
  :gone
end
puts "INCONCLUSIVE: nothing was freed" if resolved.uniq == [:same]
p resolved.include?(:other), resolved.include?(:gone), fillers.size
