# A frozen object cannot lose its finalizers.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" })
$object.freeze
begin
  ObjectSpace.undefine_finalizer($object)
  puts "no error"
rescue => error
  p error.class
end
