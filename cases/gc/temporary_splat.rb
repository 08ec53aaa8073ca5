# Arguments before a splat survive a collection in to_a.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
class Lazy
  def to_a
    GC.start
    [Item.new]
  end
end
def show(first, second)
  p ObjectSpace.each_object(Item) {}, first.class, second.class
end
show(Item.new, *Lazy.new)
