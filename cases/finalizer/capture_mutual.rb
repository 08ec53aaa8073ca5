# Two objects whose finalizers hold each other both stay.
# rules: finalizer.keeps-what-it-reaches
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Item; end
def holding(other)
  proc { $ran = other }
end
10.times do
  left, right = Item.new, Item.new
  ObjectSpace.define_finalizer(left, holding(right))
  ObjectSpace.define_finalizer(right, holding(left))
end
2.times { GC.start }
p $ran, ObjectSpace.each_object(Item) {}
