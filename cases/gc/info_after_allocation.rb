# A collection started by allocation says so.
# rules: gc.latest-info
# requires: GC.count GC.latest_gc_info
# timing: gc
GC.start
before = GC.count
1000.times { 2000.times { Object.new } if GC.count == before }
p GC.latest_gc_info(:gc_by)
