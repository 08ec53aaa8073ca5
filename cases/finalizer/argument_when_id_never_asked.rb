# Objects whose id was never asked for still give distinct Integers.
# rules: finalizer.argument
# requires: ObjectSpace.define_finalizer
ids = []
finalizer = proc { |id| ids << id }
objects = Array.new(20) { Object.new }
objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
objects.clear
GC.start
seen = ids.dup
puts "INCONCLUSIVE: nothing was collected" if seen.empty?
p seen.all?(Integer), seen.uniq == seen
