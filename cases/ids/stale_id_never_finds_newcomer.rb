# A freed object's id stays invalid while new objects get ids.
# rules: ids.never-reused
# requires: ObjectSpace._id2ref error_global
# editions: 3.1+
class Item; end
ids = Array.new(20) { Item.new.object_id }
GC.start
newcomers = Array.new(200) { [].tap { |list| list.object_id } }
found = ids.map { |id| ObjectSpace._id2ref(id).class rescue $!.class }
p found.uniq - [Item]
