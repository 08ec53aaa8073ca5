# One callable on two objects runs for each.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
finalizer = proc { puts "finalizer" }
$objects = [Object.new, Object.new]
$objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
