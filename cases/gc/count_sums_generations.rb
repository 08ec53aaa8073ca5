# The count is the sum of the minor and the major collections.
# rules: gc.count
# requires: GC.stat gc_start_options
# timing: gc
GC.start
GC.start(full_mark: false)
stat = GC.stat
p stat[:count] == stat[:minor_gc_count] + stat[:major_gc_count]
