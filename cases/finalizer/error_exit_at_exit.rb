# exit in a finalizer at exit neither sets the status nor stops the next one.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer exit
ObjectSpace.define_finalizer($object = Object.new, proc { exit 7 })
ObjectSpace.define_finalizer($object, proc { puts "next" })
