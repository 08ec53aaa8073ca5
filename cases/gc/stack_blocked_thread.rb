# A blocked thread that nobody holds keeps its locals.
# rules: gc.other-stacks
# requires: Thread Queue ObjectSpace.each_object
class Item; end
ready, go, done = Queue.new, Queue.new, Queue.new
Thread.new do
  item = Item.new
  ready << true
  go.pop
  done << item.class
end
ready.pop
GC.start
p ObjectSpace.each_object(Item) {}
go << true
p done.pop
