# A Proc keeps a local that it never mentions, because its binding can reach it.
# rules: gc.closures
# requires: ObjectSpace.each_object Proc#binding
class Item; end
def make
  item = Item.new
  proc {}
end
closure = make
GC.start
p ObjectSpace.each_object(Item) {}, closure.binding.local_variable_get(:item).class
