# An includer calls _id2ref on itself only.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
class Item
  include ObjectSpace
  def find(id)
    _id2ref(id)
  end
end
p Item.new.find(7.object_id)
begin
  Item.new._id2ref(7.object_id)
  puts "no error"
rescue => error
  p error.class
end
