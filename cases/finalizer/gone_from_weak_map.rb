# A WeakMap no longer returns the object being finalized.
# rules: finalizer.object-is-gone
# requires: ObjectSpace.define_finalizer ObjectSpace::WeakMap
class Item; end
MAP = ObjectSpace::WeakMap.new
found = []
def looking(n, found)
  proc { found << MAP[n].class }
end
20.times do |n|
  item = Item.new
  ObjectSpace.define_finalizer(item, looking(n, found))
  MAP[n] = item
end
GC.start
puts "INCONCLUSIVE: nothing was collected" if found.empty?
p found.uniq
