# The right side of a multiple assignment survives a collection in a setter.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
class Sink
  def slot=(_)
    GC.start
  end
end
Sink.new.slot, item = nil, Item.new
p ObjectSpace.each_object(Item) {}, item.class
