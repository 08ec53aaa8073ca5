# A cycle through an Array and a Hash is freed with what hangs from it.
# rules: gc.cycles
# requires: ObjectSpace.each_object
class Item; end
20.times do
  list = [Item.new]
  list << { back: list }
end
GC.start
p ObjectSpace.each_object(Item) {} < 10
