# Objects are freed while their ids are kept.
# rules: ids.holds-nothing gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
ids = Array.new(20) { Item.new.object_id }
GC.start
p ObjectSpace.each_object(Item) {} < 10, ids.size
