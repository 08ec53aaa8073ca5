# Equal Strings have different ids.
# rules: ids.distinct
one, other = "a" * 2, "a" * 2
p one == other, one.object_id == other.object_id
