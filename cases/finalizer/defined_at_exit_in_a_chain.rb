# Each finalizer at exit defines one more, and all of them run.
# rules: finalizer.defined-at-exit
# requires: ObjectSpace.define_finalizer
KEPT = []
def chain(left)
  KEPT << Object.new
  ObjectSpace.define_finalizer(KEPT.last, proc { puts left; chain(left - 1) if left > 0 })
end
chain(2)
