# One enable undoes any number of disables.
# rules: gc.disable-result
3.times { GC.disable }
GC.enable
p GC.enable
