# An argument is an error.
# rules: ids.two-names
begin
  Object.new.object_id(1)
  puts "no error"
rescue => error
  p error.class
end
