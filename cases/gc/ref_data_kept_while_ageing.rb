# Minor collections keep a Data member while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object Data.define gc_start_options
# editions: 3.2+
# generator: references.py
class Item; end
Cell = Data.define(:slot)
def hold(item)
  Cell.new(item)
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.slot.is_a?(Item) }
