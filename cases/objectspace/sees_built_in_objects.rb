# The interpreter's own classes, modules and top self are yielded.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
[[Class, String], [Module, Kernel], [Object, self]].each do |filter, wanted|
  times = 0
  ObjectSpace.each_object(filter) { |object| times += 1 if wanted.equal?(object) }
  p times
end
