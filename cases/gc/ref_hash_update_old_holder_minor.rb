# A young object stored in a Hash, through update, survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def store(holder, item)
  holder.update(slot: item)
end
holders = Array.new(20) { {} }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[:slot].is_a?(Item) }
