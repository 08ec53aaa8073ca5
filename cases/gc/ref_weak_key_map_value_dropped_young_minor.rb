# A minor collection frees a young object that was briefly a WeakKeyMap value in an old holder.
# rules: gc.minor-and-major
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
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.delete(KEY) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
