# A block written beside a local that holds the object keeps it alive.
# rules: finalizer.keeps-what-it-reaches
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Item; end
def litter
  item = Item.new
  ObjectSpace.define_finalizer(item, proc { $ran = true; item })
end
20.times { litter }
GC.start
p $ran, ObjectSpace.each_object(Item) {}
