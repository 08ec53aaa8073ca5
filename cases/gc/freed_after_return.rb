# The locals of methods that have returned are freed.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
def descend(depth)
  item = Item.new
  descend(depth - 1) if depth > 1
  nil
end
descend(20)
GC.start
p ObjectSpace.each_object(Item) {} < 10
