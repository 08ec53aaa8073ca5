# A second registration returns its own finalizer, not the list.
# rules: finalizer.result
# requires: ObjectSpace.define_finalizer
object = Object.new
second = proc { 2 }
earlier = ObjectSpace.define_finalizer(object, proc { 1 })
result = ObjectSpace.define_finalizer(object, second)
p result.size, result[1].equal?(second), result.equal?(earlier)
