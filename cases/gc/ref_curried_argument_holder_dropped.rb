# A major collection frees an argument of a curried Proc along with its holder.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
FIRST = ->(first, _) { first }
def hold(item)
  FIRST.curry[item]
end
holders = Array.new(20) { hold(Item.new) }
holders.clear
GC.start
p ObjectSpace.each_object(Item) {} < 10
