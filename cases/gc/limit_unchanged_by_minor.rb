# Minor collections promote objects without moving the limit.
# rules: gc.major-when-old-doubles
# requires: GC.stat gc_start_options
# timing: gc
Array.new(30_000) { Object.new }.clear # leaves room: a heap that is short of it may move the limit
4.times { GC.start }
before = GC.stat
kept = Array.new(100) { Object.new }
3.times { GC.start(full_mark: false) }
p GC.stat(:old_objects) > before[:old_objects], GC.stat(:old_objects_limit) == before[:old_objects_limit]
