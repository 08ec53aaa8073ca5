# A minor collection has no reason to be major.
# rules: gc.latest-info
# requires: GC.latest_gc_info gc_start_options
# timing: gc
4.times { GC.start }
GC.start(full_mark: false)
p GC.latest_gc_info(:major_by)
