# A major collection frees what used to be a captured local.
# rules: gc.start-frees-garbage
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
holders.each { |holder| holder.call(:set, nil) }
GC.start
p ObjectSpace.each_object(Item) {} < 10
