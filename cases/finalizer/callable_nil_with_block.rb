# An explicit nil is refused even when there is a block.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer($object = Object.new, nil) { puts "block" }
  puts "no error"
rescue => error
  p error.class
end
