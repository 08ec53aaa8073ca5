# An object that grew old as an instance variable is freed by a major collection only.
# rules: gc.minor-and-major gc.promotion
# requires: ObjectSpace.each_object gc_start_options
# timing: gc
# generator: references.py
class Item; end
class Box
  attr_accessor :slot

  def put(item)
    @slot = item
  end
end
def store(holder, item)
  holder.put(item)
end
holders = Array.new(20) { Box.new }
holders.each { |holder| store(holder, Item.new) }
4.times { GC.start }
holders.each { |holder| holder.put(nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {}
GC.start
p ObjectSpace.each_object(Item) {} < 10
