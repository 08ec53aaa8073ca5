# Ids of objects that live and of objects that die, and the way back from an id.
kept = Array.new(1_000_000) { Object.new }
ids = kept.map { |object| object.object_id }
5_000_000.times { Object.new.object_id }
found = 0
ids.each { |id| found += 1 if ObjectSpace._id2ref(id) }
p found
