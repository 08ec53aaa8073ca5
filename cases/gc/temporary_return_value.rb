# A return value survives a collection in the ensure clause that it passes.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
def make
  return Item.new
ensure
  GC.start
end
item = make
p ObjectSpace.each_object(Item) {}, item.class
