# A finalizer removed during the final run may run all the same.
# rules: finalizer.changes-at-exit
# requires: ObjectSpace.undefine_finalizer ObjectSpace.define_finalizer
$objects = [Object.new, Object.new]
finalizer = proc do
  $objects.each { |object| ObjectSpace.undefine_finalizer(object) }
  puts "finalizer"
end
$objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
