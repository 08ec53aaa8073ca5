# The object's next finalizer still runs after a collection.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
log = []
failing = proc { log << :failing; raise "lost" }
following = proc { log << :following }
20.times do
  object = Object.new
  ObjectSpace.define_finalizer(object, failing)
  ObjectSpace.define_finalizer(object, following)
end
GC.start
puts "INCONCLUSIVE: nothing was collected" if log.empty?
p log.uniq
