# Registering calls none of the object's methods.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
class Item
  def hash
    puts "hash"
  end
  def eql?(_)
    puts "eql?"
  end
  def frozen?
    puts "frozen?"
  end
end
ObjectSpace.define_finalizer($object = Item.new, proc { puts "finalizer" })
