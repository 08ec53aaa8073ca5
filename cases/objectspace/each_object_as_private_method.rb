# An includer calls each_object on itself only.
# rules: objectspace.visibility
# requires: ObjectSpace.each_object
class Item
  include ObjectSpace
  def siblings
    each_object(Item) {}
  end
end
$item = Item.new
p $item.siblings
begin
  $item.each_object(Item) {}
  puts "no error"
rescue => error
  p error.class
end
