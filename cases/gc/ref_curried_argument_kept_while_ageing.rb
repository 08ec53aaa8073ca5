# Minor collections keep an argument of a curried Proc while the holder grows old.
# rules: gc.references gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
# generator: references.py
class Item; end
FIRST = ->(first, _) { first }
def hold(item)
  FIRST.curry[item]
end
holders = Array.new(20) { hold(Item.new) }
5.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[0].is_a?(Item) }
