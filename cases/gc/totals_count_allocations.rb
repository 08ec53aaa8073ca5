# Every new object is counted, freed or not.
# rules: gc.stat-totals
# requires: GC.stat
before = GC.stat(:total_allocated_objects)
100.times { Object.new }
GC.start
p GC.stat(:total_allocated_objects) - before >= 100
