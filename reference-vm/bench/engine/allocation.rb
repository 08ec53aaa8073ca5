# Short-lived trees, arrays and strings beside one long-lived tree.
class Node
  def initialize(left, right)
    @left = left
    @right = right
  end

  def count = @left ? 1 + @left.count + @right.count : 1
end

def tree(depth) = depth == 0 ? Node.new(nil, nil) : Node.new(tree(depth - 1), tree(depth - 1))

lasting = tree(16)
total = 0
300.times { total += tree(12).count }
2_000_000.times { |i| total += [i, "item", [i]].size }
puts total, lasting.count
