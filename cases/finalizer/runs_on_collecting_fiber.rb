# A finalizer sees the fiber-local variables of the fiber that collected.
# rules: finalizer.collecting-thread
# requires: Thread Fiber ObjectSpace.define_finalizer
GC.disable
seen = []
finalizer = proc { seen << Thread.current[:name] }
Thread.current[:name] = :root
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
Fiber.new do
  Thread.current[:name] = :collector
  GC.start
end.resume
p seen.uniq
