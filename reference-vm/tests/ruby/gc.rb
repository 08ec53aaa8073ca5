require_relative "_check"

# The figures agree with each other.
GC.start
stat = GC.stat
check stat[:count], stat[:minor_gc_count] + stat[:major_gc_count]
check stat[:heap_live_slots] + stat[:heap_final_slots], stat[:total_allocated_objects] - stat[:total_freed_objects]
check stat[:heap_available_slots], stat[:heap_live_slots] + stat[:heap_free_slots] + stat[:heap_final_slots]
check GC.stat_heap.values.sum { |heap| heap[:heap_eden_pages] } > 0, true
check GC.stat_heap(0, :slot_size), GC.stat_heap(0)[:slot_size]
check GC.stat_heap(0, :slot_size) < GC.stat_heap(1, :slot_size), true
check_raises(ArgumentError) { GC.stat_heap(-1) }
check_raises(ArgumentError) { GC.stat_heap(1000) }
check_raises(TypeError) { GC.stat_heap("0") }
check_raises(FrozenError) { GC.stat({}.freeze) }
check_raises(FrozenError) { ObjectSpace.count_objects({}.freeze) }

# Reading a figure allocates nothing, and an object counts once.
def allocations
  before = GC.stat(:total_allocated_objects)
  yield
  GC.stat(:total_allocated_objects) - before
end
counts = Array.new(2) { [0, 1, 50].map { |count| allocations { count.times { Object.new } } } }
check counts.last, [0, 1, 50]

counts = ObjectSpace.count_objects
check counts.values.sum, counts[:TOTAL] * 2

# Time is counted only while it is measured.
GC.measure_total_time = false
before = GC.total_time
GC.start
check GC.total_time, before
GC.measure_total_time = true
GC.start
check GC.total_time > before, true

# With major collections ruled out, only a request makes one.
check GC.config(rgengc_allow_full_mark: false)[:rgengc_allow_full_mark], false
majors = GC.stat(:major_gc_count)
GC.start
check GC.stat(:major_gc_count), majors + 1
GC.config(rgengc_allow_full_mark: true)

# The profiler has a record for each collection.
check GC::Profiler.raw_data, nil
GC::Profiler.enable
before = GC.count
2.times { GC.start }
GC.disable
records = GC::Profiler.raw_data
check records.size, GC.count - before
check records.count { |record| record[:GC_FLAGS][:gc_by] == :method }, 2
check records.all? { |record| record[:HEAP_USE_SIZE].between?(1, record[:HEAP_TOTAL_SIZE]) }, true
check GC::Profiler.result.lines.size, records.size + 2
check GC::Profiler.total_time > 0, true
GC::Profiler.clear
check GC::Profiler.result, ""
GC::Profiler.disable
GC.enable

check_raises(NoMethodError) { GC.no_such_method }

# Only heaps that can hold an object are listed, and their sizes grow.
slot_sizes = GC.stat_heap.values.map { it[:slot_size] }
check(slot_sizes, slot_sizes.sort.uniq)
check(slot_sizes.include?(136), false)
check_raises(ArgumentError) { GC.stat_heap(slot_sizes.size) }
check_raises(ArgumentError) { GC.stat_heap(-1) }
