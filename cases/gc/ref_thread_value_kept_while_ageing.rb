# Minor collections keep the value of a finished Thread while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object Thread gc_start_options
# generator: references.py
class Item; end
def hold(item)
  Thread.new { item }.join
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.value.is_a?(Item) }
