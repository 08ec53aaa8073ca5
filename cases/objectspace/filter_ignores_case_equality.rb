# The filter's === is not consulted.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
class Item; end
def Item.===(_)
  true
end
$item = Item.new
p ObjectSpace.each_object(Item) {}
