# Passing the limit brings a major collection that nobody asked for.
# rules: gc.major-when-old-doubles
# requires: GC.stat gc_start_options
# timing: gc
# args: --disable-gems
4.times { GC.start }
4.times { GC.start(full_mark: false) }
before = GC.stat
GC.disable
$kept = Array.new(before[:old_objects_limit] + 1000) { Object.new }
GC.enable
6.times { GC.start(full_mark: false) }
p GC.stat(:major_gc_count) > before[:major_gc_count]
