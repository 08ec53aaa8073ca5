# A thread's GC.disable outlasts the thread.
# rules: gc.disable-result
# requires: Thread
Thread.new { GC.disable }.join
p GC.enable
