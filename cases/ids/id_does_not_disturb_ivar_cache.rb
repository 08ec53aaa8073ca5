# One reader serves objects with and without an id.
# rules: ids.invisible
class Item
  attr_accessor :value
end
items = Array.new(4) do |n|
  item = Item.new
  item.object_id if n % 2 == 1
  item.value = n
  item
end
p items.map { |item| item.value }
