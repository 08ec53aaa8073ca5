# An Array is not a Hash.
# rules: objectspace.count-objects-argument
# requires: ObjectSpace.count_objects
begin
  ObjectSpace.count_objects([])
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
