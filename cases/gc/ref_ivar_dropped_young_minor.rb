# A minor collection frees a young object that was briefly an instance variable in an old holder.
# rules: gc.minor-and-major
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
4.times { GC.start }
holders.each { |holder| store(holder, Item.new) }
holders.each { |holder| holder.put(nil) }
GC.start(full_mark: false)
p ObjectSpace.each_object(Item) {} < 10
