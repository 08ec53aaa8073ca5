# each_object still yields a reachable object that is being finalized at exit.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Item; end
ObjectSpace.define_finalizer($item = Item.new, proc { p ObjectSpace.each_object(Item) {} })
