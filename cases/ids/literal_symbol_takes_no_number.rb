# Asking for the id of a literal Symbol does not advance the counter.
# rules: ids.never-reused ids.immediates
first = Object.new.object_id
second = Object.new.object_id
:puts.object_id
third = Object.new.object_id
p third - second == second - first
