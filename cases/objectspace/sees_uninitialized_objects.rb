# An object is yielded from its allocation on.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item
  def initialize
    p ObjectSpace.each_object(Item) {}
  end
end
$bare = Item.allocate
$built = Item.new
