# A key in a Hash literal survives a collection in its value.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
table = { Item.new => GC.start }
p ObjectSpace.each_object(Item) {}, table.keys[0].class
