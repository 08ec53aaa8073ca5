# Minor collections keep the start of a Range while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item
  def <=>(_)
    0
  end
end
def hold(item)
  (item..item)
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.begin.is_a?(Item) }
