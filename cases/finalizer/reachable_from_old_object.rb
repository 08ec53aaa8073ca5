# Held by an old Array during minor collections.
# rules: finalizer.not-while-reachable gc.write-barrier
# requires: ObjectSpace.define_finalizer gc_start_options
FINALIZER = proc { puts "finalizer" }
$list = []
4.times { GC.start }
$list << Object.new
ObjectSpace.define_finalizer($list[0], FINALIZER)
2.times { GC.start(full_mark: false) }
puts "end"
