# A small Integer is not yielded, even one that a live Array holds.
# rules: objectspace.skips-immediates
# requires: ObjectSpace.each_object
$numbers = [12_345]
seen = false
ObjectSpace.each_object(Integer) { |n| seen = true if n == 12_345 }
p seen
