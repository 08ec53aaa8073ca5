# A local added to TOPLEVEL_BINDING is a root.
# rules: gc.roots
# requires: ObjectSpace.each_object Kernel#binding
class Item; end
TOPLEVEL_BINDING.local_variable_set(:added, Item.new)
GC.start
p ObjectSpace.each_object(Item) {}, TOPLEVEL_BINDING.local_variable_get(:added).class
