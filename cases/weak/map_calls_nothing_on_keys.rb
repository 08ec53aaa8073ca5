# hash and eql? are not called.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
class Item
  def hash
    puts "hash"
  end
  def eql?(_)
    puts "eql?"
  end
end
map = ObjectSpace::WeakMap.new
map[key = Item.new] = :found
p map[key], map[Item.new]
