# Everyday Floats come back, zero too.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
[1.5, -2.25, 0.0].each { |float| p ObjectSpace._id2ref(float.object_id) }
