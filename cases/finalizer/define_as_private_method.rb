# An includer calls define_finalizer on itself only.
# rules: finalizer.visibility
# requires: ObjectSpace.define_finalizer
class Item
  include ObjectSpace
  def watch(finalizer)
    define_finalizer(self, finalizer)
  end
end
$item = Item.new
begin
  $item.define_finalizer($item, proc { puts "outside" })
  puts "no error"
rescue => error
  p error.class
end
$item.watch(proc { puts "inside" })
