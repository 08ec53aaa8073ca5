# An object that grew old as a value in a large Hash is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
# generator: references.py
class Item; end
def store(holder, item)
  holder[7] = item
end
holders = Array.new(20) { (1..20).to_h { |n| [n, n] } }
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder[7] = nil }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
