# The error names the class that cannot be called.
# rules: finalizer.error-messages
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer(Object.new, "text")
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
