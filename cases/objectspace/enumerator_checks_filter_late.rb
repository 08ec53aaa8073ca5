# A bad filter is noticed when the walk starts.
# rules: objectspace.enumerator
# requires: ObjectSpace.each_object
walk = ObjectSpace.each_object(:nonsense)
p walk.class
begin
  walk.each {}
  puts "no error"
rescue => error
  p error.class
end
