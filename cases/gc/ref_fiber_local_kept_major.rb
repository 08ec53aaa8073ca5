# A major collection keeps a fiber-local variable.
# rules: gc.references
# requires: ObjectSpace.each_object Thread
# generator: references.py
class Item; end
def store(holder, item)
  holder[:slot] = item
end
holders = Array.new(20) { Thread.new {}.join }
holders.each { |holder| store(holder, Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[:slot].is_a?(Item) }
