# A Method bound to the object draws a warning.
# rules: finalizer.self-reference-warning
# requires: Warning ObjectSpace.define_finalizer
def Warning.warn(message, **)
  puts message.split("warning: ").last
end
object = Object.new
ObjectSpace.define_finalizer(object, object.method(:equal?))
