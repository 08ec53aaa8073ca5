# A Hash that compares by identity finds its keys after collections and compaction.
# rules: gc.moving-is-invisible
# requires: Hash#compare_by_identity
keys = Array.new(20) { "same" * 2 }
table = {}.compare_by_identity
keys.each_with_index { |key, n| table[key] = n }
4.times { GC.start }
GC.compact if GC.respond_to?(:compact)
p keys.map { |key| table[key] }
