# The FrozenError carries the object.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
# editions: 3.1+
object = Object.new.freeze
begin
  ObjectSpace.define_finalizer(object, proc {})
rescue FrozenError => error
  p error.receiver.equal?(object)
end
