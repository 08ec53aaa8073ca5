# An Array is yielded as one argument.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
class Pair < Array; end
$pair = Pair.new(2, :part)
ObjectSpace.each_object(Pair) { |*arguments| p arguments }
