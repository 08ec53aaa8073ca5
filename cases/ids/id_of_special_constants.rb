# false, nil and true have fixed ids.
# rules: ids.immediates
p false.object_id, nil.object_id, true.object_id
