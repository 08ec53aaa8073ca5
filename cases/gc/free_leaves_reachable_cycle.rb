# A cycle with one reference from outside stays whole while other cycles go.
# rules: gc.garbage-may-be-freed
# requires: ObjectSpace.each_object
class Item
  attr_accessor :peer
end
def ring
  first, second = Item.new, Item.new
  first.peer, second.peer = second, first
  first
end
kept = ring
20.times { ring }
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 42
p kept.peer.class, kept.peer.peer.equal?(kept)
