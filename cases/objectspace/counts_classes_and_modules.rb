# Classes and modules are counted apart.
# rules: objectspace.count-objects
# requires: ObjectSpace.count_objects
GC.start
GC.disable
before = ObjectSpace.count_objects
$modules = Array.new(20) { Module.new }
after = ObjectSpace.count_objects
p after[:T_MODULE] - before[:T_MODULE]
$classes = Array.new(20) { Class.new }
last = ObjectSpace.count_objects
p last[:T_CLASS] - after[:T_CLASS] >= 20, last[:T_MODULE] - after[:T_MODULE]
