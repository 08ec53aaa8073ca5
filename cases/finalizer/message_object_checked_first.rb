# With two bad arguments the object is reported.
# rules: finalizer.error-messages
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer(7, "text")
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
