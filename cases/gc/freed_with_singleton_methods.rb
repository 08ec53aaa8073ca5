# An object and its singleton class are freed together.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
20.times do
  item = Item.new
  def item.special; end
end
GC.start
p ObjectSpace.each_object(Item) {} < 10
