# Objects dropped and collected during the walk are whole if they are yielded.
# rules: objectspace.block-may-do-anything
# requires: ObjectSpace.each_object
class Item
  attr_reader :part
  def initialize
    @part = ["in" + "tact"]
  end
end
items = Array.new(20) { Item.new }
parts = []
ObjectSpace.each_object(Item) do |item|
  if parts.empty?
    items.clear
    GC.start
  end
  parts << item.part
end
p parts.uniq
