# Identity and the default hash do not go through the id methods.
# rules: ids.two-names
$VERBOSE = nil
class Item
  def object_id
    1
  end
  def __id__
    1
  end
end
one, other = Item.new, Item.new
p one.equal?(other), one == other, { one => 1, other => 2 }.size
