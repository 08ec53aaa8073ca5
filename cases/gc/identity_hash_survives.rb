# The default hash of an object is the same after collections and compaction.
# rules: gc.moving-is-invisible
key = Object.new
table = { key => :found }
before = key.hash
4.times { GC.start }
GC.compact if GC.respond_to?(:compact)
p key.hash == before, table[key]
