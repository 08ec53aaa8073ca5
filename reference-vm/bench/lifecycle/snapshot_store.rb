# Stores keys in a persistent balanced tree, keeping many snapshots alive while path copies die young.
COMMITS = 12_000

class Tree
  attr_reader :key, :value, :left, :right, :height

  def initialize(key, value, left, right)
    @key, @value, @left, @right = key, value, left, right
    @height = [left.height, right.height].max + 1
  end

  EMPTY = Object.new
  class << EMPTY
    def height = 0
    def get(_key) = nil
    def put(key, value) = Tree.new(key, value, self, self)
    def each_between(_low, _high) = nil
  end

  def get(wanted) = wanted == key ? value : (wanted < key ? left : right).get(wanted)

  def put(new_key, new_value)
    case new_key <=> key
    when 0 then Tree.new(key, new_value, left, right)
    when -1 then copy(left.put(new_key, new_value), right).balanced
    else copy(left, right.put(new_key, new_value)).balanced
    end
  end

  def each_between(low, high, &block)
    left.each_between(low, high, &block) if low < key
    yield key, value if key.between?(low, high)
    right.each_between(low, high, &block) if key < high
  end

  protected

  def copy(new_left, new_right) = Tree.new(key, value, new_left, new_right)
  def lean = left.height - right.height
  def rotate_right = left.copy(left.left, copy(left.right, right))
  def rotate_left = right.copy(copy(left, right.left), right.right)

  def balanced
    if lean > 1 then (left.lean < 0 ? copy(left.rotate_left, right) : self).rotate_right
    elsif lean < -1 then (right.lean > 0 ? copy(left, right.rotate_right) : self).rotate_left
    else self
    end
  end
end

Snapshot = Struct.new(:number, :root, :message)
Record = Struct.new(:revision, :body)

rng = Random.new(37)
head = Tree::EMPTY
snapshots = []
found = changed = 0
COMMITS.times do |number|
  draft = Array.new(8) { rng.rand(60_000) }.inject(head) do |tree, key|
    tree.put(key, Record.new((tree.get(key)&.revision || 0) + 1, "row #{key} at #{number}"))
  end
  next if number % 5 == 4 # An abandoned draft leaves only garbage.

  head = draft
  snapshots << Snapshot.new(number, head, "commit #{number}")
  snapshots.delete_at(rng.rand(1000)) if snapshots.size > 2500
  next unless number % 10 == 0

  past = snapshots[rng.rand(snapshots.size)].root
  low = rng.rand(60_000)
  head.each_between(low, low + 60) do |key, record|
    found += record.revision
    changed += 1 unless past.get(key).equal?(record)
  end
end
puts "height #{head.height} snapshots #{snapshots.size}, oldest #{snapshots.first.message}"
puts "revisions seen #{found} changed #{changed}"
