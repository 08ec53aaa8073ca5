# A young object stored in a value in a large Hash survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def store(holder, item)
  holder[7] = item
end
holders = Array.new(20) { (1..20).to_h { |n| [n, n] } }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[7].is_a?(Item) }
