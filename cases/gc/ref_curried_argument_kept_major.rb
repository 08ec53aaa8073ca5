# A major collection keeps an argument of a curried Proc.
# rules: gc.references
# requires: ObjectSpace.each_object
# generator: references.py
class Item; end
FIRST = ->(first, _) { first }
def hold(item)
  FIRST.curry[item]
end
holders = Array.new(20) { hold(Item.new) }
GC.start
p ObjectSpace.each_object(Item) {}
p holders.all? { |holder| holder[0].is_a?(Item) }
