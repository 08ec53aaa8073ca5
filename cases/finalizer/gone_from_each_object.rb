# each_object does not yield the object being finalized.
# rules: finalizer.object-is-gone
# requires: ObjectSpace.each_object ObjectSpace.define_finalizer
class Item; end
found = []
finalizer = proc do |id|
  hit = false
  ObjectSpace.each_object(Item) { |item| hit = true if item.object_id == id }
  found << hit
end
items = Array.new(20) { Item.new }
items.each { |item| ObjectSpace.define_finalizer(item, finalizer) }
items.clear
GC.start
puts "INCONCLUSIVE: nothing was collected" if found.empty?
p found.uniq
