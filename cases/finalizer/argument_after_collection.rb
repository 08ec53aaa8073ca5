# Each finalizer gets the id of its own freed object.
# rules: finalizer.argument
# requires: ObjectSpace.define_finalizer
matches = []
def expecting(id, matches)
  proc { |given| matches << (given == id) }
end
20.times do
  object = Object.new
  ObjectSpace.define_finalizer(object, expecting(object.object_id, matches))
end
GC.start
puts "INCONCLUSIVE: nothing was collected" if matches.empty?
p matches.uniq
