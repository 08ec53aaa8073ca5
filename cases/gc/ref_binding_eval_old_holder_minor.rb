# A young object stored in a captured local, through eval, survives minor collections when the holder is old.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object Kernel#binding gc_start_options
# generator: references.py
class Item; end
def scope
  slot = nil
  binding
end
def store(holder, item)
  holder.eval("proc { |value| slot = value }").call(item)
end
holders = Array.new(20) { scope }
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder.eval("slot").is_a?(Item) }
