# GC and ObjectSpace are modules, not classes.
# rules: gc.modules
p GC.class, ObjectSpace.class
