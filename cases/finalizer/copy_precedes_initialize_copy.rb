# initialize_copy can undefine the inherited finalizer and define its own.
# rules: finalizer.copies
# requires: ObjectSpace.undefine_finalizer ObjectSpace.define_finalizer
class Item
  def initialize_copy(_)
    ObjectSpace.undefine_finalizer(self)
    ObjectSpace.define_finalizer(self, OWN)
  end
end
OWN = proc { puts "own" }
ObjectSpace.define_finalizer($original = Item.new, proc { puts "inherited" })
$copy = $original.dup
ObjectSpace.undefine_finalizer($original)
