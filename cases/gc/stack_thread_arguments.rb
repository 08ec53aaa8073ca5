# The arguments of a thread that may not have started yet are kept.
# rules: gc.other-stacks
# requires: Thread Queue ObjectSpace.each_object
class Item; end
go = Queue.new
thread = Thread.new(Item.new) do |item|
  go.pop
  item.class
end
GC.start
p ObjectSpace.each_object(Item) {}
go << true
p thread.value
