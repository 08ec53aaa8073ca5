# An object that grew old as a WeakKeyMap value is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap gc_start_options
# editions: 3.3+
# timing: gc
# generator: references.py
class Item; end
KEY = Object.new
def store(holder, item)
  holder[KEY] = item
end
holders = Array.new(20) { ObjectSpace::WeakKeyMap.new }
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder.delete(KEY) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
