# An old String keeps the buffer that it shares with a young one.
# rules: gc.write-barrier
# requires: gc_start_options
text = "short".dup
4.times { GC.start }
1.times { text.replace("a" * 2000 + "end"); nil }
2.times { GC.start(full_mark: false) }
20.times { "z" * 2003 }
puts text[-5, 5]
