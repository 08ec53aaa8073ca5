# Garbage is counted until a collection frees it.
# rules: objectspace.count-objects
# requires: ObjectSpace.count_objects
GC.start
GC.disable
before = ObjectSpace.count_objects[:T_OBJECT]
100.times { Object.new }
p ObjectSpace.count_objects[:T_OBJECT] - before
GC.start
p ObjectSpace.count_objects[:T_OBJECT] - before < 50
