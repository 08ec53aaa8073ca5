# A freed object's id is called recycled.
# rules: ids.id2ref-messages
# requires: ObjectSpace._id2ref error_global
# editions: 3.1+
class Item; end
ids = Array.new(20) { Item.new.object_id }
GC.start
messages = ids.map { |id| ObjectSpace._id2ref(id) && nil rescue $!.message }.compact
puts messages.map { |message| message[message.index(" is ") + 1, 40] }.uniq
