# A persistent search tree: each insertion copies a path, and some versions are kept.
class Tree
  attr_reader :key, :left, :right

  def initialize(key, left = nil, right = nil)
    @key = key
    @left = left
    @right = right
  end

  def with(other)
    return self if other == key
    if other < key
      Tree.new(key, left ? left.with(other) : Tree.new(other), right)
    else
      Tree.new(key, left, right ? right.with(other) : Tree.new(other))
    end
  end

  def height = 1 + [left ? left.height : 0, right ? right.height : 0].max
end

tree = Tree.new(500_000)
versions = []
seed = 1
300_000.times do |step|
  seed = (seed * 48_271) % 2_147_483_647
  tree = tree.with(seed % 1_000_000)
  versions << tree if step % 50_000 == 0
end
p versions.map(&:height)
