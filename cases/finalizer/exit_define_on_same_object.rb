# A finalizer added to the object being finalized may run.
# rules: finalizer.changes-at-exit
# requires: ObjectSpace.define_finalizer
late = proc { puts "late" }
ObjectSpace.define_finalizer($object = Object.new) do
  ObjectSpace.define_finalizer($object, late)
  puts "first"
end
