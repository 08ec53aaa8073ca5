# An object with a call method is a finalizer.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
class Cleaner
  def call(id)
    p id.class
  end
end
ObjectSpace.define_finalizer($object = Object.new, Cleaner.new)
