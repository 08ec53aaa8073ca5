# A minor collection frees a young object that was briefly an Array element in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
# generator: references.py
class Item; end
def store(holder, item)
  holder << item
end
holders = Array.new(20) { [] }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.pop }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
