# GC#garbage_collect returns nil.
# rules: gc.start
# requires: GC#garbage_collect
p Object.new.extend(GC).garbage_collect
