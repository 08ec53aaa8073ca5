# Objects, Integers, Symbols and the special constants never share an id.
# rules: ids.distinct
values = [nil, true, false, :a, :b, 0.0, 1.5] + (-50..50).to_a + Array.new(50) { Object.new }
p values.map { |value| value.object_id }.uniq.size == values.size
