# A signal handler keeps what it captured.
# rules: gc.registered-callbacks
# requires: ObjectSpace.each_object trap
class Item; end
def register(item)
  trap("EXIT") { p ObjectSpace.each_object(Item) {}, item.class }
end
register(Item.new)
GC.start
