# Ids handed out before and after the first lookup both work.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
early = Object.new
early_id = early.object_id
ObjectSpace._id2ref(early_id)
late = Object.new
p ObjectSpace._id2ref(late.object_id).equal?(late), ObjectSpace._id2ref(early_id).equal?(early)
