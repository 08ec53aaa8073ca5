# Freeing every other object leaves the rest intact.
# rules: gc.garbage-may-be-freed
# requires: ObjectSpace.each_object
class Item
  attr_accessor :text
end
kept = []
40.times do |n|
  item = Item.new
  item.text = n.to_s
  kept << item if n % 2 == 0
end
GC.start
puts "INCONCLUSIVE: nothing was collected" if ObjectSpace.each_object(Item) {} == 40
40.times { Item.new.text = "new" }
p kept.map { |item| item.text.to_i }
