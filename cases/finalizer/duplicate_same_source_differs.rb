# Closures made by separate calls of one method are different finalizers.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
def cleaner
  proc { puts "finalizer" }
end
$object = Object.new
2.times { ObjectSpace.define_finalizer($object, cleaner) }
