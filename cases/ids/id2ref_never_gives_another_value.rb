# Around the id of a Symbol, and near zero, _id2ref gives either the value with that id or RangeError.
# rules: ids.id2ref ids.id2ref-invalid
# requires: ObjectSpace._id2ref eval
newest = eval(":a_name_" + "used_nowhere_else").object_id
candidates = (1..7).to_a + (9..15).to_a + [1, 2, 64, 512].map { |step| newest + step * 256 }
wrong = candidates.reject do |id|
  value = ObjectSpace._id2ref(id)
  value.object_id == id && (!(Symbol === value) || value.to_s.to_sym.equal?(value))
rescue RangeError
  true
end
p wrong.size
