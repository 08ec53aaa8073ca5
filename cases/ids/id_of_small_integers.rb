# An Integer's id is twice it plus one.
# rules: ids.immediates
p [0, 1, -1, 1000].map { |n| n.object_id }
