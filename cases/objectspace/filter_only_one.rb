# Two filters are too many.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
begin
  ObjectSpace.each_object(String, Array) {}
  puts "no error"
rescue => error
  p error.class
end
