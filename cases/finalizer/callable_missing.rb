# An object without call is refused.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer(Object.new, Object.new)
  puts "no error"
rescue => error
  p error.class
end
