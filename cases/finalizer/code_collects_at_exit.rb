# A finalizer may collect at exit, and the object's later finalizers survive it.
# rules: finalizer.ordinary-code
# requires: ObjectSpace.define_finalizer
def reporting(text)
  proc { p GC.start, text }
end
ObjectSpace.define_finalizer($object = Object.new, reporting("fir" + "st"))
ObjectSpace.define_finalizer($object, reporting("sec" + "ond"))
