# A block whose self is the object keeps it alive.
# rules: finalizer.keeps-what-it-reaches
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Item
  def initialize
    ObjectSpace.define_finalizer(self, proc { $ran = self })
  end
end
20.times { Item.new }
GC.start
p $ran, ObjectSpace.each_object(Item) {}
