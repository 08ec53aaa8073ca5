# Whether the clone of an UnboundMethod has its finalizers follows the rule for Method.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer UnboundMethod
ORIGINAL = Kernel.instance_method(:itself)
ObjectSpace.define_finalizer(ORIGINAL, proc { puts "finalized" })
COPY = ORIGINAL.clone
