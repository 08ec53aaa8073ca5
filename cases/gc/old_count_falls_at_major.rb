# Dropped old objects leave old_objects at a major collection, not a minor one.
# rules: gc.old-stays-old
# requires: GC.stat gc_start_options
# timing: gc
kept = Array.new(1000) { Object.new }
4.times { GC.start }
before = GC.stat(:old_objects)
kept.clear
GC.start(full_mark: false)
p before - GC.stat(:old_objects) > 500
GC.start
p before - GC.stat(:old_objects) > 500
