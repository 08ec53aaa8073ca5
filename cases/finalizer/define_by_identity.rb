# Equal objects have separate finalizers.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
$first, $second = "a" * 2, "a" * 2
ObjectSpace.define_finalizer($first, proc { puts "first" })
ObjectSpace.define_finalizer($second, proc { puts "second" })
ObjectSpace.undefine_finalizer($first)
