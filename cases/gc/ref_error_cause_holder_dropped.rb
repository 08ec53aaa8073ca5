# A major collection frees the cause of an exception along with its holder.
# rules: gc.start-frees-garbage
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
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
