# A major collection frees an argument of an Enumerator along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
def hold(item)
  [0].to_enum(:each_with_object, item)
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
