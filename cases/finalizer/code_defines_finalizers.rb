# A finalizer may define finalizers on new objects.
# rules: finalizer.ordinary-code
# requires: ObjectSpace.define_finalizer
$kept = []
second = proc { puts "second" }
first = proc do
  next unless $kept.empty?
  $kept << Object.new
  ObjectSpace.define_finalizer($kept[0], second)
end
20.times { ObjectSpace.define_finalizer(Object.new, first) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if $kept.empty?
puts "end"
