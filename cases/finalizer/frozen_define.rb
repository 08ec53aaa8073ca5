# A frozen object takes no finalizer.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
$object = Object.new.freeze
begin
  ObjectSpace.define_finalizer($object, proc { puts "finalizer" })
  puts "no error"
rescue => error
  p error.class
end
