# Keys with the same hash are told apart by eql?.
# rules: weak.key-map-lookup
# requires: ObjectSpace::WeakKeyMap
# editions: 3.3+
class Item
  attr_reader :name
  def initialize(name)
    @name = name
  end
  def hash
    1
  end
  def eql?(other)
    name == other.name
  end
end
map = ObjectSpace::WeakKeyMap.new
$keys = [Item.new(:a), Item.new(:b)]
$keys.each_with_index { |key, n| map[key] = n }
p [:a, :b, :c].map { |name| map[Item.new(name)] }
