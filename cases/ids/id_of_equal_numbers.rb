# Equal everyday Floats share an id, and equal big Integers do not.
# rules: ids.immediates
# requires: big_integer
p (0.5 + 1).object_id == 1.5.object_id
one, other = 2**70, 2**70
p one.object_id == other.object_id
