# A major collection keeps the cause of an exception.
# rules: gc.references
# requires: ObjectSpace.each_object Exception#cause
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
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.cause.item.is_a?(Item) }
