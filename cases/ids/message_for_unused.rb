# An id that was never handed out is no id.
# rules: ids.id2ref-messages
# requires: ObjectSpace._id2ref
# editions: 3.1+
begin
  ObjectSpace._id2ref(1 << 40)
rescue RangeError => error
  puts error.message[error.message.index(" is ") + 1, 40]
end
