# A young object stored in an element of a long Array survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def store(holder, item)
  holder[150] = item
end
holders = Array.new(20) { Array.new(200) }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[150].is_a?(Item) }
