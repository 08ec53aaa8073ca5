# Entries that die during an iteration are skipped or yielded whole.
# rules: weak.map-iteration
# requires: ObjectSpace::WeakMap
class Item
  attr_reader :text
  def initialize
    @text = "in" + "tact"
  end
end
map = ObjectSpace::WeakMap.new
items = Array.new(20) { |n| map[n] = Item.new }
texts = []
map.each_value do |item|
  if texts.empty?
    items.clear
    GC.start
  end
  texts << item.text
end
p texts.uniq
