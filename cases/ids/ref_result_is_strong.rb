# An unreachable object that _id2ref returns is alive again.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
class Item
  attr_reader :text
  def initialize
    @text = "in" + "tact"
  end
end
ids = Array.new(20) { Item.new.object_id }
found = ids.map { |id| ObjectSpace._id2ref(id) rescue nil }.grep(Item)
GC.start
100.times { "x" * 6 }
p found.all? { |item| item.text == "intact" }
