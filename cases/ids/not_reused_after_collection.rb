# Freed objects' ids are not handed out again.
# rules: ids.never-reused
# editions: 3.1+
ids = []
4.times do
  100.times { ids << Object.new.object_id }
  GC.start
end
p ids.uniq.size
