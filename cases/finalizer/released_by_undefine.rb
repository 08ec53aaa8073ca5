# Removing a finalizer that held its object lets the object go.
# rules: finalizer.released
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer ObjectSpace.each_object
class Item; end
20.times do
  item = Item.new
  ObjectSpace.define_finalizer(item, proc { item })
  ObjectSpace.undefine_finalizer(item)
end
GC.start
p ObjectSpace.each_object(Item) {} < 10
