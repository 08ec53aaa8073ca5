# Integers come back, whatever their sign and up to the limits.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref big_integer
[0, -7, 2**62 - 1, -(2**62)].each { |n| p ObjectSpace._id2ref(n.object_id) }
