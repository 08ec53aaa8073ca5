# Each live instance is yielded once.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item; end
items = Array.new(5) { Item.new }
times = Array.new(5, 0)
ObjectSpace.each_object(Item) { |item| times[items.index(item)] += 1 }
p times
