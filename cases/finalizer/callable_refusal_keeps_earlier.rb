# A refused callable leaves earlier finalizers in place.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "earlier" })
begin
  ObjectSpace.define_finalizer($object, :later)
  puts "no error"
rescue => error
  p error.class
end
