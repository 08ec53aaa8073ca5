# The block of the calling method is not borrowed.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
def register(object)
  ObjectSpace.define_finalizer(object)
end
begin
  register($object = Object.new) { puts "borrowed" }
  puts "no error"
rescue => error
  p error.class
end
