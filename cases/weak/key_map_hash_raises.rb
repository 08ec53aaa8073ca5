# An exception from hash reaches the caller and leaves the map usable.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item
  def hash
    raise IndexError
  end
end
map = ObjectSpace::WeakKeyMap.new
map[key = Object.new] = :kept
begin
  map[Item.new] = 1
  puts "no error"
rescue => error
  p error.class
end
p map[key]
