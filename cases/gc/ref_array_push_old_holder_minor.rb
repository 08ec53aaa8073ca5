# A young object stored in an Array, through push, survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def store(holder, item)
  holder.push(0, item, 0)
end
holders = Array.new(20) { [] }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.find { |element| element.is_a?(Item) }.is_a?(Item) }
