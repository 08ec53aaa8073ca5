# Binary trees of many depths, built and dropped beside one that lives throughout.
def tree(depth) = depth == 0 ? [nil, nil] : [tree(depth - 1), tree(depth - 1)]
def nodes(tree) = tree[0] ? 1 + nodes(tree[0]) + nodes(tree[1]) : 1

lasting = tree(18)
[4, 10, 16, 18].each do |depth|
  total = 0
  (1 << (21 - depth)).times { total += nodes(tree(depth)) }
  p total
end
p nodes(lasting)
