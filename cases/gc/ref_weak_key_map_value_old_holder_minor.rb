# A young object stored in a WeakKeyMap value survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object ObjectSpace::WeakKeyMap gc_start_options
# editions: 3.3+
# generator: references.py
class Item; end
KEY = Object.new
def store(holder, item)
  holder[KEY] = item
end
holders = Array.new(20) { ObjectSpace::WeakKeyMap.new }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[KEY].is_a?(Item) }
