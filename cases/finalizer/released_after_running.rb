# What a finalizer held is freed after it has run.
# rules: finalizer.released
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Item; end
def holding(item)
  proc { item }
end
20.times { ObjectSpace.define_finalizer(Object.new, holding(Item.new)) }
3.times { GC.start }
p ObjectSpace.each_object(Item) {} < 10
