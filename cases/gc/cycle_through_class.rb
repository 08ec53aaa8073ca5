# A class that holds its only instance is freed with it.
# rules: gc.cycles
# requires: ObjectSpace.each_object
class Item; end
20.times do
  owner = Class.new(Item)
  owner.instance_variable_set(:@instance, owner.new)
end
GC.start
p ObjectSpace.each_object(Item) {} < 10
