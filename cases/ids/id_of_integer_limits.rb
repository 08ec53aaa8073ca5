# At the limits of the small Integers the id is a big one.
# rules: ids.immediates
# requires: big_integer
p (2**62 - 1).object_id, (-(2**62)).object_id
