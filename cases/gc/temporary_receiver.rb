# An evaluated receiver survives a collection in its arguments.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item
  def show(_)
    p ObjectSpace.each_object(Item) {}
  end
end
Item.new.show(GC.start)
