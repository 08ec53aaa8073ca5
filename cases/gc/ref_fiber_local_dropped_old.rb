# An object that grew old as a fiber-local variable is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
# requires: ObjectSpace.each_object Thread gc_start_options
# timing: gc
# generator: references.py
class Item; end
def store(holder, item)
  holder[:slot] = item
end
holders = Array.new(20) { Thread.new {}.join }
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder[:slot] = nil }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
