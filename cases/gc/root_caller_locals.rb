# The locals of every frame on the stack are roots, not only those of the innermost.
# rules: gc.roots
# requires: ObjectSpace.each_object
class Item; end
def descend(depth)
  item = Item.new
  if depth == 1
    GC.start
    p ObjectSpace.each_object(Item) {}
  else
    descend(depth - 1)
  end
  puts "lost" unless item.is_a?(Item)
end
descend(30)
