# A big Integer is yielded.
# rules: objectspace.boxed-values
# requires: ObjectSpace.each_object big_integer
big = 3**70
seen = false
ObjectSpace.each_object(Integer) { |n| seen = true if n.equal?(big) }
p seen
