# Finalizers queued by a finalizer's own collection run in the same GC.start.
# rules: finalizer.start-runs-pending
# requires: ObjectSpace.define_finalizer
GC.disable
later = 0
second = proc { later += 1 }
held = Array.new(20) { Object.new }
held.each { |object| ObjectSpace.define_finalizer(object, second) }
first = proc do
  next unless held[0]
  held.clear
  GC.start
end
20.times { ObjectSpace.define_finalizer(Object.new, first) }
GC.start
p later > 10
