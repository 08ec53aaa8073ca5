# A repeated callable keeps its first place in the order.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
early, late = proc { puts "early" }, proc { puts "late" }
$object = Object.new
[early, late, early].each { |finalizer| ObjectSpace.define_finalizer($object, finalizer) }
