# The finalizer of a suspended Fiber runs once after a collection, with its id.
# rules: finalizer.start-runs-pending finalizer.argument finalizer.runs-once
# requires: ObjectSpace.define_finalizer Fiber
# generator: kinds.py
def make
  Fiber.new { Fiber.yield }.tap(&:resume)
end
finalized = []
finalizer = proc { |id| finalized << id }
objects = Array.new(20) { make }
ids = objects.map { |object| object.__id__ }
objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
objects.clear
2.times { GC.start }
p finalized.size > 10, finalized - ids, finalized.uniq == finalized
