require_relative "_check"

random = Random.new(7)

# Splicing, against a model that is built from whole arrays.
array = []
150.times do |round|
  start = random.rand(array.size + 3)
  count = random.rand(4)
  items = Array.new(random.rand(5)) { round }
  padded = array + [nil] * [start - array.size, 0].max
  expected = padded.take(start) + items + padded.drop(start + count)
  array[start, count] = items
  check array, expected
  array.unshift(array.pop) if round.odd? && !array.empty?
  array.shift if round % 5 == 0
end

# Large slices share their items, which no change to either side may show.
changes = [
  -> { it[5] = :new }, -> { it << :new }, -> { it.pop; it << :new }, -> { it.shift; it.unshift(:new) }, -> { it.reverse! },
  -> { it.fill(:new, 3, 2) }, -> { it.clear << :new }, -> { it.delete_at(9) }, -> { it.map!(&:succ) }, -> { it.concat(it) }
]
changes.each do |change|
  whole = (0..99).to_a
  part = whole[1..-2]
  change.call(part)
  check [whole, part], [(0..99).to_a, (1..98).to_a.tap(&change)]
  part = whole.drop(2)
  change.call(whole)
  check [part, whole], [(2..99).to_a, (0..99).to_a.tap(&change)]
end

letters = %i[a b c d]
check [letters[4, 1], letters[5, 1], letters[-5, 1], letters[1..-2], letters[..1], letters[3..1]], [[], nil, nil, %i[b c], %i[a b], []]
check [letters[(0..).step(2)], letters[(3..0).step(-1)]], [%i[a c], %i[d c b a]]
check letters.values_at(-1, 2..5), [:d, :c, :d, nil, nil]
check letters.dup.insert(-2, 0), [:a, :b, :c, 0, :d]
check letters.dup.fill(3, 3) { it * it }, [:a, :b, :c, 9, 16, 25]
check letters.dup.tap { it[1, 1] = it }, %i[a a b c d c d]
check letters.dup.then { it.concat(it, it) }, letters * 3
check letters.rotate(-5), %i[d a b c]
check_raises(IndexError, "index -5 too small for array; minimum: -4") { letters[-5] = 0 }
check_raises(IndexError, "index 4 outside of array bounds: -4...4") { letters.fetch(4) }
check_raises(RangeError, "-9..1 out of range") { letters[-9..1] = 0 }
check_raises(ArgumentError, "argument too big") { letters * 2**61 }

# Sorting takes a different path for each kind of key, and for few or many.
makers = [
  -> { random.rand(2**40) - 2**39 }, -> { random.rand(5) }, -> { random.rand * 20 - 10 },
  -> { "prefix-#{random.rand(300)}" }, -> { [random.rand(3), random.rand(50).to_s] }, -> { [random.rand(9), random.rand].sample(random:) }
]
makers.product([3, 230]) do |make, size|
  items = Array.new(size) { make.call }
  sorted = items.sort
  check sorted.each_cons(2).all? { |left, right| (left <=> right) <= 0 }, true
  check sorted.tally, items.tally
  check items.sort { |left, right| right <=> left }, sorted.reverse
  check [items.min, items.max, items.min(2), items.max(2)], [sorted.first, sorted.last, sorted.first(2), sorted.last(2).reverse]
end
check ["a\0", "a", "é", "z"].sort, ["a", "a\0", "z", "é"]
check_raises(ArgumentError, "comparison of Integer with String failed") { [1, "1"].sort }
check_raises(ArgumentError) { [1.0, Float::NAN].sort }

# The operations of sets agree whether they search in a line or hash.
[5, 40].each do |size|
  left, right = Array.new(2) { Array.new(size) { [random.rand(size)] } }
  check left - right, left.reject { right.include?(it) }
  check left & right, left.select { right.include?(it) }.uniq
  check left | right, (left + right).uniq
end
check [1, 1.0] - [1], [1.0]

# Arrays that contain themselves.
inner = [1]
inner << inner
twin = [1]
twin << twin
check [inner == twin, inner.eql?(twin), inner <=> twin, inner.hash == [1, twin].hash], [true, true, 0, true]
check inner.inspect, "[1, [...]]"
check inner.flatten(2).size, 4
check_raises(ArgumentError, "tried to flatten recursive array") { inner.flatten }
check_raises(ArgumentError, "recursive array join") { inner.join }
check (1..200).inject([]) { |nest, number| [nest, number] }.flatten, (1..200).to_a

# A block or an element's method may change the array.
shrinking = [1, 2, 3, 4]
check shrinking.map { shrinking.pop }, [4, 3]
spoiler = Struct.new(:list) { def ==(other) = list.clear && false }
victim = Array.new(40) { "item" }
victim.unshift(spoiler.new(victim))
check victim.index(:absent), nil
stopped = [1, 2, 3, 4, 5]
stopped.reject! { |number| number == 4 ? break : number.odd? }
check stopped, [2, 4, 5]

# A subclass's overrides are not called, and results are plain Arrays.
liar = Class.new(Array) { def size = 0; def [](*) = :lie }[1, 2]
check liar.map { it }, [1, 2]
check liar.reverse, [2, 1]

check [[0.1] * 10, [2**62, 2**62], [1, 0.5, 1r], [Float::INFINITY, 1.0]].map(&:sum), [1.0, 2**63, 2.5, Float::INFINITY]
check [1, [2, [], [nil, :b]], "c"].join("-"), "1-2---b-c"
check [1, 2, 3].permutation(2).to_a, [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]]
%i[combination permutation repeated_combination repeated_permutation].product([-1, 0, 2, 4]) do |name, count|
  ways = [1, 2, 3].send(name, count)
  check ways.to_a.uniq.size, ways.size
end
check [1, 2].product([3], [4, 5]), [[1, 3, 4], [1, 3, 5], [2, 3, 4], [2, 3, 5]]
check [[1, 4, 9].bsearch { it >= 4 }, [1, 4, 9].bsearch_index { 9 - it }, [1, 4, 9].bsearch { false }], [4, 2, nil]
check (1..8).to_a.shuffle(random: Random.new(3)), [6, 8, 5, 7, 4, 2, 1, 3]
check [1, 3, 12].map { (1..20).to_a.sample(it, random: Random.new(3)) }, [[11], [11, 4, 10], [11, 5, 1, 4, 10, 19, 2, 18, 20, 6, 9, 17]]

check [3, 4].insert(0, 1, 2).tap { it[0, 1] = [7, 8, 9] }, [7, 8, 9, 2, 3, 4]
check [1, 2**64, -(2**64), 0.5].sum, 1.5
check [[1, 5, 2.5, 7, 3].max, [4, 2, 1.5, 1, 3].min, %i[b c a].max], [7, 1, :c]
check [(1...1).max, (1...4).max, (2**64...2**64 + 3).last(2), (2**64..2**64).sum], [nil, 3, [2**64 + 1, 2**64 + 2], 2**64]
