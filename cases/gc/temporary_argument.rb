# An evaluated argument survives a collection in the next argument.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
def show(item, _)
  p ObjectSpace.each_object(Item) {}, item.class
end
show(Item.new, GC.start)
