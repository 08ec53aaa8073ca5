# GC.start in a finalizer does not run other finalizers inside it.
# rules: finalizer.one-at-a-time
# requires: ObjectSpace.define_finalizer
GC.disable
depth = deepest = runs = 0
finalizer = proc do
  deepest = [deepest, depth += 1].max
  GC.start if (runs += 1) <= 2
  depth -= 1
end
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
p runs > 10, deepest
