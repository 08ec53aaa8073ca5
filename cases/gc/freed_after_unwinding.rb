# The locals of frames that an exception unwound are freed, though the exception is kept.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object error_global
class Item; end
def descend(depth)
  item = Item.new
  depth > 1 ? descend(depth - 1) : raise("bottom")
end
error = (descend(20) rescue $!)
GC.start
p ObjectSpace.each_object(Item) {} < 10, error.message
