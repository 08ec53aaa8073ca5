# An object that grew old as a captured local is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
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
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder.call(:set, nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
