# A class, its singleton class and an instance all differ.
# rules: ids.distinct
class Item; end
values = [Item, Item.singleton_class, Item.singleton_class.singleton_class, Item.new]
p values.map { |value| value.object_id }.uniq.size
