# The self of an instance_eval block is a root.
# rules: gc.roots
# requires: ObjectSpace.each_object
class Item; end
Item.new.instance_eval do
  GC.start
  p ObjectSpace.each_object(Item) {}, self.class
end
