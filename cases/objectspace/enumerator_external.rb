# A walk paused by next survives a collection.
# rules: objectspace.enumerator
# requires: ObjectSpace.each_object Fiber
class Item; end
$items = Array.new(2) { Item.new }
walk = ObjectSpace.each_object(Item)
first = walk.next
GC.start
p first.equal?(walk.next)
begin
  walk.next
  puts "no error"
rescue => error
  p error.class
end
