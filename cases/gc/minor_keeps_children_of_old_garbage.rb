# Old garbage keeps its young referents until a major collection.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
class Item; end
lists = Array.new(20) { [] }
4.times { GC.start }
lists.each { |list| list << Item.new }
lists.clear
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
