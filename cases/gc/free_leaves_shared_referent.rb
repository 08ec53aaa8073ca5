# An object that garbage also pointed to survives the garbage.
# rules: gc.garbage-may-be-freed
# requires: ObjectSpace.each_object
class Item
  def initialize(shared)
    @shared = shared
  end
end
shared = ["a" * 3]
20.times { Item.new(shared) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 20
p shared
