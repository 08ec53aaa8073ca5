# The receiver of a running method survives with no other reference to it.
# rules: gc.roots
# requires: ObjectSpace.each_object
class Item
  def work
    @note = "in" + "tact"
    GC.start
    p ObjectSpace.each_object(Item) {}, @note
  end
end
Item.new.work
