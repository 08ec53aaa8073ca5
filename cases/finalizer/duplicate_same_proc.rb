# The same Proc defined twice runs once.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
finalizer = proc { puts "finalizer" }
$object = Object.new
2.times { ObjectSpace.define_finalizer($object, finalizer) }
