# Minor collections keep the cause of an exception while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object Exception#cause gc_start_options
# generator: references.py
class Item; end
class Carrier < StandardError
  attr_accessor :item
end
def caused_by(item)
  cause = Carrier.new
  cause.item = item
  raise "effect", cause: cause
rescue => error
  error
end
def hold(item)
  caused_by(item)
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.cause.item.is_a?(Item) }
