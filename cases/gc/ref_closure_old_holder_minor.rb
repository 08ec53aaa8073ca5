# A young object stored in a captured local survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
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
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call(:get).is_a?(Item) }
