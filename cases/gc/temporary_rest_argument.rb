# The rest Array and keyword values survive a collection in a default value.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
def show(*rest, given:, late: GC.start)
  p ObjectSpace.each_object(Item) {}, rest.size, given.class
end
show(Item.new, Item.new, given: Item.new)
