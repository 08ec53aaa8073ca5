# A cycle between an old object and a young one is freed.
# rules: gc.cycles
# requires: ObjectSpace.each_object
class Item; end
lists = Array.new(20) { [] }
4.times { GC.start }
lists.each { |list| list << [list, Item.new] }
lists.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
