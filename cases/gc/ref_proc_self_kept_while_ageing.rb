# Minor collections keep the self of a Proc while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item
  def closure
    proc { self }
  end
end
def hold(item)
  item.closure
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.call.is_a?(Item) }
