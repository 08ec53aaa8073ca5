# A Proc argument becomes a finalizer, and is not called at once.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" })
puts "end"
