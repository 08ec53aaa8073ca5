# A serializer that finds shared nodes by their ids.
def count_distinct(node, seen)
  return 0 if seen[node.object_id]
  seen[node.object_id] = true
  node.is_a?(Array) ? 1 + node.sum { |child| count_distinct(child, seen) } : 1
end

total = 0
2_000.times do
  shared = ["unit", ["scale"]]
  total += count_distinct(Array.new(300) { |row| [row.to_s, shared, [shared]] }, {})
end
puts total
