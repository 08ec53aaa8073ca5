# The collecting thread runs them, not the one that defined them.
# rules: finalizer.collecting-thread
# requires: Thread ObjectSpace.define_finalizer
GC.disable
threads = []
finalizer = proc { threads << Thread.current }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
collector = Thread.new { GC.start }.join
p threads.uniq == [collector]
