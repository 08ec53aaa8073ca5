# The result holds 0 and the given Proc.
# rules: finalizer.result
# requires: ObjectSpace.define_finalizer
finalizer = proc {}
result = ObjectSpace.define_finalizer(Object.new, finalizer)
p result.size, result[0], result[1].equal?(finalizer)
