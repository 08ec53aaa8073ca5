# The argument is converted with to_int.
# rules: ids.id2ref-invalid
# requires: ObjectSpace._id2ref
class Ticket
  def to_int
    :name.object_id
  end
end
p ObjectSpace._id2ref(Ticket.new)
