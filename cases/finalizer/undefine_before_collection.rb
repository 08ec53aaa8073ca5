# A removed finalizer does not run when its object is freed.
# rules: finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer ObjectSpace.each_object
class Item; end
finalizer = proc { puts "finalizer" }
def litter(finalizer)
  ObjectSpace.define_finalizer(item = Item.new, finalizer)
  ObjectSpace.undefine_finalizer(item)
end
20.times { litter(finalizer) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
puts "end"
