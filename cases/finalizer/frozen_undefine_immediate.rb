# An immediate is frozen, so undefine_finalizer refuses it.
# rules: finalizer.frozen
# requires: ObjectSpace.undefine_finalizer
begin
  ObjectSpace.undefine_finalizer(7)
  puts "no error"
rescue => error
  p error.class
end
