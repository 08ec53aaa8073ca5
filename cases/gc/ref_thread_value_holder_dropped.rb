# A major collection frees the value of a finished Thread along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object Thread
# generator: references.py
class Item; end
def hold(item)
  Thread.new { item }.join
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
