# The main thread runs what a finished thread defined, and no thread is added.
# rules: finalizer.collecting-thread
# requires: Thread ObjectSpace.define_finalizer
GC.disable
seen = []
finalizer = proc { seen << [Thread.current == Thread.main, Thread.list.size] }
Thread.new { 20.times { ObjectSpace.define_finalizer(Object.new, finalizer) } }.join
GC.start
p seen.uniq
