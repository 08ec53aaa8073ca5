# Endless recursion in a finalizer is discarded.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
# timing: gc
$VERBOSE = nil
def endless
  endless + 1
end
ObjectSpace.define_finalizer($object = Object.new, proc { endless })
ObjectSpace.define_finalizer($object, proc { puts "next" })
