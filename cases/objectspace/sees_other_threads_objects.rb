# An object held only by another thread is yielded.
# rules: objectspace.each-object
# requires: Thread Queue ObjectSpace.each_object
class Item; end
ready, go = Queue.new, Queue.new
thread = Thread.new do
  item = Item.new
  ready << true
  go.pop
  item
end
ready.pop
p ObjectSpace.each_object(Item) {}
go << true
thread.join
