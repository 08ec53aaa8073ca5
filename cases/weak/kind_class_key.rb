# As WeakMap keys, dead classes lose their entries and a live one does not.
# rules: weak.map-drops-dead-entries weak.map-keeps-live-entries
# requires: ObjectSpace::WeakMap
# generator: kinds.py
def make(n)
  Class.new
end
map = ObjectSpace::WeakMap.new
objects = Array.new(20) { |n| make(n) }
objects.each_with_index { |object, n| map[object] = n }
kept = objects[0]
objects.clear
2.times { GC.start }
p map.keys.size < 10, map[kept]
