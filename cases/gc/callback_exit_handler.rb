# An exit handler keeps what it captured.
# rules: gc.registered-callbacks
# requires: ObjectSpace.each_object at_exit
class Item; end
def register(item)
  at_exit { p ObjectSpace.each_object(Item) {}, item.class }
end
register(Item.new)
GC.start
