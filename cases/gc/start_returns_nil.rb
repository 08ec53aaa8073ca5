# GC.start returns nil.
# rules: gc.start
p GC.start
