# A few large live Strings bring a major collection before the old objects double.
# rules: gc.major-when-old-doubles
# requires: GC.stat
# editions: 3.1+
# timing: gc
4.times { GC.start }
before = GC.stat(:major_gc_count)
kept = []
kept << "x" * 1_000_000 while kept.size < 300 && GC.stat(:major_gc_count) == before
p GC.stat(:major_gc_count) > before
