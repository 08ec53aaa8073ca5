# What is yielded after a lazy collection is intact.
# rules: objectspace.skips-dead
# requires: ObjectSpace.each_object gc_start_options
class Item
  attr_reader :part
  def initialize
    @part = ["in" + "tact"]
  end
end
20.times { Item.new }
GC.start(immediate_sweep: false)
found = []
ObjectSpace.each_object(Item) { |item| found << item }
puts "INCONCLUSIVE: nothing was collected" if found.size == 20
GC.start
100.times { ["x" * 6] }
p found.all? { |item| item.part == ["intact"] }
