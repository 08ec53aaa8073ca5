# The walk calls no method of the objects.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Item
  def is_a?(_)
    puts "is_a?"
  end
  def kind_of?(_)
    puts "kind_of?"
  end
  def class
    puts "class"
  end
  def hash
    puts "hash"
  end
end
$item = Item.new
p ObjectSpace.each_object(Item) {}
