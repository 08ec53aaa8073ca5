# A String and nil are of the wrong type.
# rules: ids.id2ref-invalid
# requires: ObjectSpace._id2ref
begin
  ObjectSpace._id2ref("8")
  puts "no error"
rescue => error
  p error.class
end
begin
  ObjectSpace._id2ref(nil)
  puts "no error"
rescue => error
  p error.class
end
