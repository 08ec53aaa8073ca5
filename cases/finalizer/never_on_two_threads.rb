# While a finalizer waits, another thread's GC.start runs none, and the first thread runs them later.
# rules: finalizer.one-at-a-time
# requires: Thread ObjectSpace.define_finalizer
GC.disable
entered = resume = false
blocking = proc do
  entered = true
  Thread.pass until resume
end
threads = []
later = proc { threads << Thread.current }
20.times { ObjectSpace.define_finalizer(Object.new, blocking) }
collector = Thread.new { GC.start }
Thread.pass until entered
20.times { ObjectSpace.define_finalizer(Object.new, later) }
GC.start
p threads.size
resume = true
collector.join
p threads.uniq == [collector]
