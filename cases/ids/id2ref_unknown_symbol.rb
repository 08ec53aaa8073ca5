# A number that has the form of a Symbol's id, but belongs to none, is refused.
# rules: ids.id2ref-invalid
# requires: ObjectSpace._id2ref
begin
  p ObjectSpace._id2ref(:puts.object_id + (1 << 36))
rescue RangeError
  puts "RangeError"
end
