# A superclass does not keep its anonymous subclasses.
# rules: gc.start-frees-garbage
# requires: ObjectSpace.each_object
class Item; end
20.times { Class.new(Item) }
GC.start
left = 0
ObjectSpace.each_object(Class) { |candidate| left += 1 if candidate.superclass == Item }
p left < 10
