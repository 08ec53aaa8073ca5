# Garbage that the block keeps survives the next collection with its parts.
# rules: objectspace.skips-dead
# requires: ObjectSpace.each_object
class Item
  attr_reader :part
  def initialize
    @part = ["in" + "tact"]
  end
end
found = [Item.new]
20.times { Item.new }
ObjectSpace.each_object(Item) { |item| found << item }
GC.start
100.times { ["x" * 6] }
p found.map { |item| item.part }.uniq
