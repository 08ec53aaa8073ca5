# The shortcuts of the collections, each against a plain way to the same result.
require_relative "_check"

random = Random.new(8)

# A few of the least or the greatest.
makers = [
  -> { random.rand(-40..40) }, -> { random.rand(9) / 4.0 }, -> { "same start #{random.rand(30)}" },
  -> { :"#{"n" * random.rand(1..10)}#{random.rand(5)}" }, -> { [random.rand(4), random.rand(50)] }
]
makers.product([0, 1, 13, 90]) do |maker, size|
  items = Array.new(size) { maker.call }
  sorted = items.sort { |left, right| left <=> right }
  check items.sort, sorted
  check items.minmax, [sorted.first, sorted.last]
  [items, sorted, sorted.reverse].product([1, 3, 40, 200]) do |list, count|
    check list.min(count), sorted.first(count)
    check list.max(count), sorted.last(count).reverse
    check list.min(count) { |left, right| left <=> right }, sorted.first(count)
    check list.max(count) { |left, right| left <=> right }, sorted.last(count).reverse
    check list.min_by(count, &:itself), sorted.first(count)
    check list.max_by(count, &:itself), sorted.last(count).reverse
  end
end
check ["ab\0", "ab", "abcdefghij", "abcdefghi", "\xff", ""].sort, ["", "ab", "ab\0", "abcdefghi", "abcdefghij", "\xff"]
check [*1..40].max_by(2) { it.even? ? it : it + 0.5 }, [40, 39]
check_raises(ArgumentError) { [*1..40, nil].max(2) }

# Every choice is among the repeated permutations, in the same order.
[*0..4].product([*0..4]) do |size, count|
  items = [*0...size]
  all = (0...size**count).map { |number| (1..count).map { |place| number / size**(count - place) % size } }
  check items.repeated_permutation(count).to_a, all
  check items.permutation(count).to_a, all.select { it.uniq == it }
  check items.repeated_combination(count).to_a, all.select { it.sort == it }
  check items.combination(count).to_a, all.select { it.uniq.sort == it }
end
check [1, 2].product([3], [4, 5]), [[1, 3, 4], [1, 3, 5], [2, 3, 4], [2, 3, 5]]

# Folds that leave the range of an immediate, or change type on the way.
big = 2**62 - 1
[[big, 1, -5], [-big, -1, -1], [3, 2.5, 4], [0.5, 1e300, 1e300], [1.5, -1.5, 2.0], [1e-200, 1e-200]].each do |terms|
  %i[+ * -].each do |operator|
    expected = terms.inject { |memo, term| memo.public_send(operator, term) }
    check terms.inject(operator), expected
    check terms.each.inject(operator), expected
  end
end
check [big, big, -big].sum, big
check [(1..5).size, (1...1).size, (5..1).size, (-big..big).size, (1..big).sum], [5, 0, 0, 2 * big + 1, big * (big + 1) / 2]

# A hash that grows, shrinks and is copied keeps its pairs and their order.
[:itself, :to_s].each do |to_key|
  hash = {}
  pairs = []
  600.times do |step|
    key = random.rand(step < 400 ? 150 : 12).send(to_key)
    if random.rand(3) == 0 then check hash.delete(key), pairs.delete(pairs.assoc(key))&.last
    else (pairs.assoc(key) || (pairs << [key]).last)[1] = hash[key] = step
    end
    check hash.shift, pairs.shift if step > 400 && pairs.size > 3
    next unless step % 23 == 0
    hash = [hash.dup, {}.replace(hash), hash.merge].sample(random:)
    check hash.to_a, pairs
    check hash.values_at(*pairs.map(&:first)), pairs.map(&:last)
  end
end
check Set.new(1..20) - Set.new(3..30), Set[1, 2]
check [Set[1, 2] ^ Set[2, 3], Set[1] ^ [2, 2]], [Set[1, 3], Set[1, 2]]
check [Set[1, 2].intersect?(Set[2]), Set[1].intersect?(Set[2, 3])], [true, false]
check Set[1, 2].then { it.subtract(it) }, Set[]

rows = []
check [1, 2].zip([3]) { |left, right| rows << [right, left] }, nil
[1].zip([3], &->(row) { rows << row })
check rows, [[3, 1], [nil, 2], [1, 3]]
check [1, 2].zip([3], 4..), [[1, 3, 4], [2, nil, 5]]

[0, 31, 33, 100].each { |size| check Array.new(size, 7).fill(8, 1), (0...size).map { it == 0 ? 7 : 8 } }
whole = [*1..100]
check whole.drop(1).shuffle!(random:).sort, [*2..100]
check whole, [*1..100]
check [*1..8].shuffle(random: Random.new(3)), [6, 8, 5, 7, 4, 2, 1, 3]
[3, 10, 11, 100].each do |count|
  drawn = whole.sample(count, random:)
  check [drawn.uniq.size, drawn - whole, whole], [count, [], [*1..100]]
end
check [4, 12].map { whole.sample(it, random: Random.new(3)) },
      [[25, 4, 59, 76], [25, 5, 59, 76, 2, 27, 26, 82, 50, 20, 32, 9]]
ring = whole.dup
turned = 0
[1, -1, -1, 49, 50, 51, 0, 100, -260, 7].each { check ring.rotate!(it), whole.rotate(turned += it) }
check [[1, 2, 1.0, 3].rindex(1), [].rindex(1), [].rotate!], [2, nil, []]

copies = Array.new(4) { whole.dup }
copies[0][0] = 0
copies[1].pop
copies[1] << 0
copies[2].shift
copies[2].unshift(0)
whole.reverse!
check copies, [[0, *2..100], [*1..99, 0], [0, *2..100], [*1..100]]
check [copies[3] == copies[3].dup, copies[3] == copies[3].first(99), copies[3] == copies[1]], [true, false, false]
check_raises(TypeError, "wrong element type Integer at 1 (expected array)") { [[1, 2], 3].to_h }

20.times do |size|
  text = "abcdefghijklmnopqrst"[0, size]
  check text.reverse, text.chars.reverse.join
  check ["é", "\xc3", "\xc1\x81", "\xc3e", "€"].select { "#{text}#{it}#{text}".valid_encoding? }, %w[é €]
end
check [:déjà.size, :"".size], [4, 0]

class Float
  def *(other) = :redefined
end
check [[1.5, 2.0].inject(:*), [1.5, 2.0].each.inject(:*)], %i[redefined redefined]
