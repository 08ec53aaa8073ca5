# Minor collections keep the receiver behind Method#to_proc while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object Kernel#method gc_start_options
# generator: references.py
class Item; end
def hold(item)
  item.method(:itself).to_proc
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call.is_a?(Item) }
