# An exception ends the walk and leaves the collector enabled.
# rules: objectspace.block-may-do-anything
# requires: ObjectSpace.each_object
class Item; end
$item = Item.new
begin
  ObjectSpace.each_object(Item) { raise IndexError }
  puts "no error"
rescue => error
  p error.class
end
p GC.enable, ObjectSpace.each_object(Item) {}
