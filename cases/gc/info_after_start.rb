# An explicit collection is major and made by a method.
# rules: gc.latest-info
# requires: GC.latest_gc_info
# timing: gc
GC.start
info = GC.latest_gc_info
p info[:gc_by], info[:major_by].class
