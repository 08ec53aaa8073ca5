# respond_to_missing? is enough, and method_missing gets the call.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
class Ghost
  def respond_to_missing?(name, _)
    name == :call
  end
  def method_missing(name, *arguments)
    p name, arguments.size
  end
end
ObjectSpace.define_finalizer($object = Object.new, Ghost.new)
