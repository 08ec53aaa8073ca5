# nil is not the same as no filter.
# rules: objectspace.filter
# requires: ObjectSpace.each_object
begin
  ObjectSpace.each_object(nil) {}
  puts "no error"
rescue => error
  p error.class
end
