# Without a filter the result is still the number of yields.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
yields = 0
count = ObjectSpace.each_object { yields += 1 }
p count == yields, count > 0
