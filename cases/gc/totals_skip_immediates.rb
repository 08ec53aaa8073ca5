# Arithmetic on small Integers and everyday Floats allocates nothing.
# rules: gc.stat-totals
# requires: GC.stat
before = GC.stat(:total_allocated_objects)
n = 0
sum = 0.5
sum += 1.5 * (n += 1) while n < 500
p GC.stat(:total_allocated_objects) - before < 50
