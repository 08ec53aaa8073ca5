# exit in a finalizer does not end the program.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer exit
ran = false
finalizer = proc { ran = true; exit 7 }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if !ran
puts "still running"
