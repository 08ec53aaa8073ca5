# An object with no finalizer is accepted, any number of times.
# rules: finalizer.undefine
# requires: ObjectSpace.undefine_finalizer
object = Object.new
2.times { p ObjectSpace.undefine_finalizer(object).equal?(object) }
