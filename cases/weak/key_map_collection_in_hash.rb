# A collection inside hash, with dead entries in the table, loses no live one.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item
  def hash
    GC.start
    1
  end
end
map = ObjectSpace::WeakKeyMap.new
20.times { map[Object.new] = :dead }
map[key = Item.new] = "v" * 2
p map[key]
