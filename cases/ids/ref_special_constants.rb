# The ids of nil, true and false lead back to them.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
p [nil, true, false].map { |value| ObjectSpace._id2ref(value.object_id) }
