# An includer calls undefine_finalizer on itself only.
# rules: finalizer.visibility
# requires: ObjectSpace.define_finalizer
class Item
  include ObjectSpace
  def release
    undefine_finalizer(self)
  end
end
ObjectSpace.define_finalizer($item = Item.new, proc { puts "finalizer" })
begin
  $item.undefine_finalizer($item)
  puts "no error"
rescue => error
  p error.class
end
$item.release
