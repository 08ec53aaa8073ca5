# ObjectSpace.garbage_collect frees garbage without calling GC.start.
# rules: gc.start-always-collects
# requires: ObjectSpace.garbage_collect ObjectSpace.each_object
class Item; end
def GC.start(*)
  puts "redefined"
end
20.times { Item.new }
ObjectSpace.garbage_collect
p ObjectSpace.each_object(Item) {} < 10
