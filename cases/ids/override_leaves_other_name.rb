# Overriding object_id does not change __id__.
# rules: ids.two-names
$VERBOSE = nil
class Item; end
item = Item.new
before = item.object_id
class Item
  def object_id
    :fake
  end
end
p item.object_id, item.__id__ == before
