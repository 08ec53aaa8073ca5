# An object found dead is not handed out while it waits for the sweep.
# rules: ids.id2ref-freed
# requires: ObjectSpace._id2ref gc_start_options
class Item
  attr_reader :part
  def initialize
    @part = ["in" + "tact"]
  end
end
ids = []
20.times { ids << Item.new.object_id }
GC.start(immediate_sweep: false)
found = ids.map { |id| ObjectSpace._id2ref(id) rescue nil }.grep(Item)
puts "INCONCLUSIVE: nothing was collected" if found.size == 20
GC.start
100.times { ["x" * 6] }
p found.all? { |item| item.part == ["intact"] }
