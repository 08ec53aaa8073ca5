# An object's own inspect is not called.
# rules: weak.map-inspect
# requires: ObjectSpace::WeakMap
class Item
  def inspect
    "custom"
  end
end
map = ObjectSpace::WeakMap.new
map[1] = item = Item.new
p map.inspect.include?("1 => #<Item:0x"), item
