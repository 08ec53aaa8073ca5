# New plain objects raise T_OBJECT by their number.
# rules: objectspace.count-objects
# requires: ObjectSpace.count_objects
GC.start
GC.disable
before = ObjectSpace.count_objects[:T_OBJECT]
$objects = Array.new(100) { Object.new }
p ObjectSpace.count_objects[:T_OBJECT] - before
