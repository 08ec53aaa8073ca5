# What is read between marking and sweeping is intact.
# rules: weak.map-never-dangles
# requires: ObjectSpace::WeakMap gc_start_options
class Item
  attr_reader :part
  def initialize
    @part = ["in" + "tact"]
  end
end
map = ObjectSpace::WeakMap.new
20.times { |n| map[n] = Item.new }
GC.start(immediate_sweep: false)
found = Array.new(20) { |n| map[n] }.compact
puts "INCONCLUSIVE: nothing was collected" if found.size == 20
GC.start
100.times { ["x" * 6] }
p found.all? { |item| item.part == ["intact"] }
