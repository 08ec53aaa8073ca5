# Taking over another object's contents does not take its finalizers.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($original = [1], proc { puts "finalizer" })
$others = [[].replace($original), $original + [], Array.new($original)]
