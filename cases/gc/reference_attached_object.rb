# A singleton class keeps its object alive.
# rules: gc.references
# requires: ObjectSpace.each_object Class#attached_object
# editions: 3.2+
class Item; end
singleton = Item.new.singleton_class
GC.start
p ObjectSpace.each_object(Item) {}, singleton.attached_object.class
