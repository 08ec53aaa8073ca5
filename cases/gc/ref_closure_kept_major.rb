# A major collection keeps a captured local.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def cell
  slot = nil
  proc { |verb, value| verb == :set ? slot = value : slot }
end
def store(holder, item)
  holder.call(:set, item)
end
holders = Array.new(20) { cell }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call(:get).is_a?(Item) }
