# A young finalizer on an old object survives minor collections.
# rules: finalizer.keeps-what-it-reaches gc.write-barrier
# requires: ObjectSpace.define_finalizer gc_start_options
def reporting(text)
  proc { puts text }
end
ObjectSpace.define_finalizer($object = Object.new, reporting("ol" + "d"))
4.times { GC.start }
ObjectSpace.define_finalizer($object, reporting("you" + "ng"))
2.times { GC.start(full_mark: false) }
100.times { reporting("x" * 5) }
