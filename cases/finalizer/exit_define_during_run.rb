# A finalizer defined during the final run may run.
# rules: finalizer.changes-at-exit
# requires: ObjectSpace.define_finalizer
late = proc { puts "late" }
ObjectSpace.define_finalizer($object = Object.new) do
  ObjectSpace.define_finalizer($other = Object.new, late)
  puts "first"
end
