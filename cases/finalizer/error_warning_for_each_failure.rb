# Every failure after a collection is reported.
# rules: finalizer.error-warning
# requires: Warning ObjectSpace.define_finalizer
warnings = runs = 0
Warning.define_singleton_method(:warn) { |*| warnings += 1 }
finalizer = proc { runs += 1; raise "lost" }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
p runs > 10, warnings == runs
