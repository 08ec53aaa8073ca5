# A shareable object is the same object, with the same id, on both sides.
# rules: ractor.messages
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
shared = Ractor.make_shareable(["a".dup])
back, id = result(Ractor.new(shared) { |object| [object, object.object_id] })
p back.equal?(shared), id == shared.object_id
