# An instance is not a filter.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
begin
  ObjectSpace.each_object("String") {}
  puts "no error"
rescue => error
  p error.class
end
