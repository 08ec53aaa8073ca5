# A thrown value survives a collection on its way to catch.
# rules: gc.temporaries
# requires: ObjectSpace.each_object catch
class Item; end
item = catch(:done) do
  throw :done, Item.new
ensure
  GC.start
end
p ObjectSpace.each_object(Item) {}, item.class
