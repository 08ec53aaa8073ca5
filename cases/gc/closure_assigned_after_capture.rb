# A local assigned after a Proc captured it is kept with its new value.
# rules: gc.closures
# requires: ObjectSpace.each_object
class Item; end
def make
  item = nil
  closure = proc { item }
  4.times { GC.start }
  item = Item.new
  closure
end
closure = make
GC.start
p ObjectSpace.each_object(Item) {}, closure.call.class
