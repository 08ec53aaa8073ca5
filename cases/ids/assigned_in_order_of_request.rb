# Ids rise in the order of asking, not of allocation.
# rules: ids.never-reused
# editions: 3.1+
objects = Array.new(5) { Object.new }
ids = [3, 0, 4, 1, 2].map { |n| objects[n].object_id }
p ids == ids.sort
