# An object that grew old as an element of a long Array is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
# generator: references.py
class Item; end
def store(holder, item)
  holder[150] = item
end
holders = Array.new(20) { Array.new(200) }
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder[150] = nil }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
