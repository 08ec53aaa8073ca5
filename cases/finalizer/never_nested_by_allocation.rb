# A collection that a finalizer's allocation starts does not nest either.
# rules: finalizer.one-at-a-time
# requires: GC.count ObjectSpace.define_finalizer
# timing: gc
depth = deepest = runs = 0
finalizer = proc do
  deepest = [deepest, depth += 1].max
  before = GC.count
  1000.times { 2000.times { Object.new } if GC.count == before } if (runs += 1) == 1
  depth -= 1
end
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
p runs > 10, deepest
