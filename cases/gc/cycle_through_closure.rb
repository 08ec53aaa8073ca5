# An object that holds a Proc over itself is freed.
# rules: gc.cycles
# requires: ObjectSpace.each_object
class Item
  def initialize
    @callback = proc { self }
  end
end
20.times { Item.new }
GC.start
p ObjectSpace.each_object(Item) {} < 10
