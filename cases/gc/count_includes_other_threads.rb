# A collection on another thread is counted.
# rules: gc.count
# requires: Thread GC.count
before = GC.count
Thread.new { GC.start }.join
p GC.count > before
