# An Integer beyond every id is out of range.
# rules: ids.id2ref-invalid
# requires: ObjectSpace._id2ref big_integer
begin
  ObjectSpace._id2ref(2**70)
  puts "no error"
rescue => error
  p error.class
end
