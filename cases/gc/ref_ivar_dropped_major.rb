# A major collection frees what used to be an instance variable.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
class Box
  attr_accessor :slot

  def put(item)
    @slot = item
  end
end
def store(holder, item)
  holder.put(item)
end
holders = Array.new(20) { Box.new }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.put(nil) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
