# The argument is the real id, whatever object_id has been made to return.
# rules: finalizer.argument
# requires: ObjectSpace.define_finalizer
$VERBOSE = nil
class Item
  def object_id
    :fake
  end
end
ObjectSpace.define_finalizer($item = Item.new, proc { |id| p id == $item.__id__ })
