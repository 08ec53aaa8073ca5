# TOTAL is the sum of the other values.
# rules: objectspace.count-objects
# requires: ObjectSpace.count_objects
counts = ObjectSpace.count_objects
total = counts.delete(:TOTAL)
p counts.values.inject(:+) == total
