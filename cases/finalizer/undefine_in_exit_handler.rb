# An exit handler is early enough to remove a finalizer.
# rules: finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer at_exit
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" })
at_exit do
  ObjectSpace.undefine_finalizer($object)
  puts "handler"
end
