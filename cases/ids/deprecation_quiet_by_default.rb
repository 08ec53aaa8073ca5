# By default there is no warning.
# rules: ids.id2ref-deprecated
# requires: Warning ObjectSpace._id2ref
def Warning.warn(message, **)
  puts "warning"
end
p ObjectSpace._id2ref(7.object_id)
