# The id no longer leads to the object.
# rules: finalizer.object-is-gone
# requires: ObjectSpace._id2ref ObjectSpace.define_finalizer
class Item; end
found = []
finalizer = proc do |id|
  found << ObjectSpace._id2ref(id).is_a?(Item)
rescue RangeError
  found << false
end
items = Array.new(20) { Item.new }
items.each { |item| ObjectSpace.define_finalizer(item, finalizer) }
items.clear
GC.start
puts "INCONCLUSIVE: nothing was collected" if found.empty?
p found.uniq
