# A BasicObject matches BasicObject and not Object.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
bare = BasicObject.new
[BasicObject, Object].each do |filter|
  times = 0
  ObjectSpace.each_object(filter) { |object| times += 1 if bare.equal?(object) }
  p times
end
