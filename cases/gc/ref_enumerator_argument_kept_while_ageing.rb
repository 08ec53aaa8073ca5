# Minor collections keep an argument of an Enumerator while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
def hold(item)
  [0].to_enum(:each_with_object, item)
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.first[1].is_a?(Item) }
