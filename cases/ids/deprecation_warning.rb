# With deprecation warnings on, each call warns in that category.
# rules: ids.id2ref-deprecated
# requires: Warning ObjectSpace._id2ref
def Warning.warn(message, category: nil)
  p category, message.include?("_id2ref is deprecated")
end
Warning[:deprecated] = true
p ObjectSpace._id2ref(7.object_id)
