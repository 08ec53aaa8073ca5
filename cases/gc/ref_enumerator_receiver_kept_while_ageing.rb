# Minor collections keep the receiver of an Enumerator while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def hold(item)
  [item].each
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.first.is_a?(Item) }
