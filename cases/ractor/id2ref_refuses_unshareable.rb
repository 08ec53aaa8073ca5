# After a Ractor has run, only a shareable object's id can be resolved.
# rules: ractor.object-space
# requires: Ractor ObjectSpace._id2ref
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
objects = [Object.new, Ractor.make_shareable(Object.new)]
ids = objects.map(&:object_id)
result(Ractor.new {})
ids.each_with_index do |id, index|
  p ObjectSpace._id2ref(id).equal?(objects[index])
rescue RangeError => e
  p e.class
end
