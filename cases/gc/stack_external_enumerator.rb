# An Enumerator paused by next keeps the locals of its block.
# rules: gc.other-stacks
# requires: ObjectSpace.each_object
class Item; end
numbers = Enumerator.new do |out|
  item = Item.new
  out << 1
  out << item.class
end
numbers.next
GC.start
p ObjectSpace.each_object(Item) {}, numbers.next
