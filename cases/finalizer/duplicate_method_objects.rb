# Two Method objects for one method count as one.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
def clean(_)
  puts "clean"
end
$object = Object.new
2.times { ObjectSpace.define_finalizer($object, method(:clean)) }
