# A Symbol literal comes back.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
p ObjectSpace._id2ref(:name.object_id), ObjectSpace._id2ref(:+.object_id)
