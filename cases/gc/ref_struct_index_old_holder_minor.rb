# A young object stored in a large Struct, by index, survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object Struct gc_start_options
# generator: references.py
class Item; end
Row = Struct.new(:a, :b, :c, :d, :e, :f, :g, :h)
def store(holder, item)
  holder[7] = item
end
holders = Array.new(20) { Row.new }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.h.is_a?(Item) }
