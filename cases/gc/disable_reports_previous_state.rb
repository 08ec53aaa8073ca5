# Each call returns whether collection was disabled.
# rules: gc.disable-result
p GC.enable, GC.disable, GC.disable, GC.enable
