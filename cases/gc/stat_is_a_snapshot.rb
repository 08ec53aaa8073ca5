# A returned Hash does not change afterwards.
# rules: gc.stat
# requires: GC.stat
first = GC.stat
count = first[:count]
GC.start
p first[:count] == count, GC.stat[:count] > count
