# A key and its value survive a collection in the key's hash method.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item
  def hash
    GC.start
    1
  end
end
table = {}
table[Item.new] = "v" * 3
p ObjectSpace.each_object(Item) {}, table.values
