# A frozen Hash cannot be filled.
# rules: objectspace.count-objects-argument
# requires: ObjectSpace.count_objects
begin
  ObjectSpace.count_objects({}.freeze)
  puts "no error"
rescue => error
  p error.class
end
