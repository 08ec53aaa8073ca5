# An object is not finalized before what it refers to, nor after.
# rules: finalizer.order-across-objects
# requires: ObjectSpace.define_finalizer
$owner = [Object.new]
ObjectSpace.define_finalizer($owner[0], proc { puts "part" })
ObjectSpace.define_finalizer($owner, proc { puts "owner" })
