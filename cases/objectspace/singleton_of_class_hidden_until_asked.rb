# A class's singleton class is yielded only once it has been asked for.
# rules: objectspace.singleton-classes
# requires: ObjectSpace.each_object
class Item; end
def seen?
  seen = false
  ObjectSpace.each_object(Class) { |found| seen = true if found.singleton_class? && found.inspect == "#<Class:Item>" }
  seen
end
p seen?
Item.singleton_class
p seen?
