# After a major collection the limit is twice the old objects.
# rules: gc.major-when-old-doubles
# requires: GC.stat
# timing: gc
kept = Array.new(1000) { Object.new }
4.times { GC.start }
stat = GC.stat
p stat[:old_objects_limit] == 2 * stat[:old_objects]
