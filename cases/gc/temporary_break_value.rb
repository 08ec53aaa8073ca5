# The value of break survives a collection in the iterator's ensure clause.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
def iterate
  yield
ensure
  GC.start
end
item = iterate { break Item.new }
p ObjectSpace.each_object(Item) {}, item.class
