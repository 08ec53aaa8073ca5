# Objects join old_objects at their third minor collection.
# rules: gc.promotion
# requires: GC.stat gc_start_options
# timing: gc
4.times { GC.start }
before = GC.stat(:old_objects)
$kept = Array.new(500) { Object.new }
round = 0
while (round += 1) <= 4
  GC.start(full_mark: false)
  p GC.stat(:old_objects) - before > 400
end
