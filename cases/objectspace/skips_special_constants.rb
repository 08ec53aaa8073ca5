# nil, true and false are not yielded.
# rules: objectspace.skips-immediates
# requires: ObjectSpace.each_object
p [NilClass, TrueClass, FalseClass].map { |filter| ObjectSpace.each_object(filter) {} }
