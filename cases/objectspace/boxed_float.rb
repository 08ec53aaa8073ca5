# A huge Float is yielded and an everyday one is not.
# rules: objectspace.boxed-values
# requires: ObjectSpace.each_object
floats = [1.25e150 * 1e150, 1.25 * 3]
seen = []
ObjectSpace.each_object(Float) { |float| seen << floats.index(float) }
p seen.include?(0), seen.include?(1)
