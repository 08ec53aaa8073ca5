# Arguments survive a collection in the to_proc of the block argument.
# rules: gc.temporaries
# requires: ObjectSpace.each_object
class Item; end
class Lazy
  def to_proc
    GC.start
    proc { |item| p ObjectSpace.each_object(Item) {}, item.class }
  end
end
def pass(item)
  yield item
end
pass(Item.new, &Lazy.new)
