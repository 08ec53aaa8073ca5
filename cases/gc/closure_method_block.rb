# A Proc keeps the block of the method that made it.
# rules: gc.closures
# requires: ObjectSpace.each_object
class Item; end
def wrap
  proc { yield }
end
def make
  item = Item.new
  wrap { item }
end
closure = make
GC.start
p ObjectSpace.each_object(Item) {}, closure.call.class
