# A minor collection frees a young object that was briefly a captured local in an old holder.
# rules: gc.minor-and-major
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
# generator: references.py
class Item; end
def cell
  slot = nil
  proc { |verb, value| verb == :set ? slot = value : slot }
end
def store(holder, item)
  holder.call(:set, item)
end
holders = Array.new(20) { cell }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.call(:set, nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
