# One object's finalizers run oldest first after a collection.
# rules: finalizer.order-on-one-object
# requires: ObjectSpace.define_finalizer
logs = Array.new(20) { [] }
def note(log, n)
  proc { log << n }
end
def litter(log)
  object = Object.new
  3.times { |n| ObjectSpace.define_finalizer(object, note(log, n)) }
end
logs.each { |log| litter(log) }
GC.start
done = logs.select { |log| log.size == 3 }
puts "INCONCLUSIVE: nothing was collected" if done.empty?
p done.uniq
