# As WeakMap values, dead Floats on the heap lose their entries and a live one does not.
# rules: weak.map-drops-dead-entries weak.map-keeps-live-entries
# requires: ObjectSpace::WeakMap
# generator: kinds.py
def make(n)
  1e300 * (n + 1)
end
map = ObjectSpace::WeakMap.new
objects = Array.new(20) { |n| make(n) }
objects.each_with_index { |object, n| map[n] = object }
kept = objects[0]
objects.clear
2.times { GC.start }
p map.values.size < 10, map[0].equal?(kept)
