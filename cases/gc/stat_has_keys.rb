# The specified keys are present and hold Integers.
# rules: gc.stat
# requires: GC.stat
stat = GC.stat
[:count, :minor_gc_count, :major_gc_count, :old_objects, :old_objects_limit,
 :total_allocated_objects, :total_freed_objects].each { |key| puts "#{key} #{stat[key].class}" }
