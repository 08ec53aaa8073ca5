# As WeakKeyMap keys, dead open Files lose their entries and a live one does not.
# rules: weak.key-map-drops-dead-entries weak.key-map-strong-values weak.key-map-inspect
# requires: ObjectSpace::WeakKeyMap File
# editions: 3.3+
# generator: kinds.py
def make(n)
  File.open(__FILE__)
end
map = ObjectSpace::WeakKeyMap.new
objects = Array.new(20) { |n| make(n) }
objects.each_with_index { |object, n| map[object] = n }
kept = objects[0]
objects.clear
2.times { GC.start }
p map.inspect.split("size=").last.to_i < 10, map[kept]
