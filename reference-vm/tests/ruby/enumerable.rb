require_relative "_check"

class Uneven
  include Enumerable

  def each
    yield
    yield 1
    yield 2, 3
    yield [4, 5]
  end
end

# Some methods gather what was yielded, and some pass it on as it came.
uneven = Uneven.new
check uneven.to_a, [nil, 1, [2, 3], [4, 5]]
check uneven.map { |*values| values }, [[], [1], [2, 3], [[4, 5]]]
check uneven.map { |first| first }, [nil, 1, 2, [4, 5]]
check uneven.select { |item| Array === item }, [[2, 3], [4, 5]]
check uneven.lazy.drop(1).map { |*values| values }.to_a, [[1], [2, 3], [[4, 5]]]
walker = uneven.to_enum
check Array.new(4) { walker.next_values }, [[], [1], [2, 3], [[4, 5]]]

# A chain allocates nothing for each element.
def allocations
  yield
  before = GC.stat(:total_allocated_objects)
  yield
  GC.stat(:total_allocated_objects) - before
end
table = (1..300).to_h { [it, it] }
check allocations { (1..300).each_with_index.count { |number, index| number > index } } < 400, true
check allocations { (1..300).filter_map { it if it.odd? }.inject { |sum, number| sum + number } } < 30, true
check allocations { table.each { |key, value| key + value } } < 30, true

# Array's own methods, Enumerable's and Lazy's agree.
random = Random.new(5)
10.times do
  list = Array.new(random.rand(12)) { random.rand(6) }
  %i[map select reject take_while drop_while uniq flat_map filter_map].each do |name|
    expected = list.send(name) { it.even? }
    check list.each.send(name) { it.even? }, expected
    check list.lazy.send(name) { it.even? }.to_a, expected
  end
  %i[any? all? none? one? count find find_index].each { |name| check list.each.send(name, &:odd?), list.send(name, &:odd?) }
  %i[min max minmax sum sort first].each { |name| check list.each.send(name), list.send(name) }
  check list.each_slice(3).to_a.flatten, list
  check [list.each_slice(3).size, list.each_cons(3).size], [list.each_slice(3).count, list.each_cons(3).count]
  check list.chunk_while { |left, right| left == right }.to_a, list.chunk(&:itself).map(&:last)
end
check [1, 2, 3, 4].slice_before(&:even?).to_a, [[1], [2, 3], [4]]
check [1, 2, 3, 4].slice_after(2..3).to_a, [[1, 2], [3], [4]]
check (1..3).zip(4..5, [6]), [[1, 4, 6], [2, 5, nil], [3, nil, nil]]
check [(1..4).inject(:*), (1..4).inject(10, "-"), (1..4).minmax_by(&:-@), %w[a bbb cc].max_by(2, &:size)], [24, 0, [4, 1], %w[bbb cc]]

# External enumeration.
source = Enumerator.new { |out| [out.yield(1), out.yield(2, 3)] }
check [source.peek, source.next, source.feed(:fed), source.next], [1, 1, nil, [2, 3]]
check loop { source.next }, [:fed, nil]
check_raises(StopIteration, "iteration reached an end") { source.peek }
check source.rewind.next, 1
failing = Enumerator.new { |out| out << 1; raise "broken" }
failing.next
check_raises(RuntimeError, "broken") { failing.next }
check failing.next, 1
check source.instance_variables, []

check %w[a b].each.with_index(1).to_a, [["a", 1], ["b", 2]]
check ([1].each + [2]).then { [it.size, it.to_a] }, [2, [1, 2]]
check Enumerator.produce(1) { it < 8 ? it * 2 : raise(StopIteration) }.to_a, [1, 2, 4, 8]
check Enumerator.product([1, 2], %i[a b]).to_a, [1, 2].product(%i[a b])
check (1..).lazy.map { it * 3 }.select(&:even?).with_index.first(2), [[6, 0], [12, 1]]
check (1..3).lazy.collect {}.take(2).inspect, "#<Enumerator::Lazy: #<Enumerator::Lazy: #<Enumerator::Lazy: 1..3>:collect>:take(2)>"
check [1].each_slice(2).inspect, "#<Enumerator: [1]:each_slice(2)>"

# Ranges.
[-2, 0, 3].product([-3, 0, 7], [true, false], [1, 3, -2]) do |first, last, exclusive, step|
  range = Range.new(first, last, exclusive)
  check [range.size, range.sum, range.max, range.last(2)], range.to_a.then { [it.size, it.sum, it.max, it.last(2)] }
  steps = range.step(step)
  check steps.size, steps.to_a.size
  check steps.last, steps.to_a.last if steps.any?
end
check (1.0..2.0).step(0.5).to_a, [1.0, 1.5, 2.0]
check (1.0...5.5).step(1.5).to_a, [1.0, 2.5, 4.0]
check [("a".."e").step(2).to_a, ("a".."aaa").step("a").to_a, (:y..:z).to_a], [%w[a c e], %w[a aa aaa], %i[y z]]
check [("a".."z").include?("bb"), ("a".."z").cover?("bb"), (1...5).cover?(1..4), (1...3).overlap?(3..4)], [false, true, true, false]
check [(0..).bsearch { it * it >= 1000 }, (0.0..9.0).bsearch { it >= 2.5 }, (..0).bsearch { it >= -77 }], [32, 2.5, -77]
check (2**62 - 2..2**62 - 1).to_a, [2**62 - 2, 2**62 - 1]
check [(1..).inspect, (nil..nil).inspect, ((1..9) % 2).inspect], ["1..", "nil..nil", "((1..9).%(2))"]
check_raises(TypeError, "can't iterate from Float") { (0.5..2).each {} }
check_raises(ArgumentError, "bad value for range") { 1.."a" }
check ["m".clamp("a", "f"), "m".clamp("x"..), "m".between?("a", "z")], ["f", "x", true]

check [Set[1, 2, 9] - Set[*2..8], Set[*2..8] - Set[1, 2, 9]], [Set[1, 9], Set[*3..8]]
check [[[1, [2, 3.5]], [1, [2, 3]], [1, [2]]].min, [[:b, 1], [:a, 2]].max_by(&:itself)], [[1, [2]], [:b, 1]]

# A collection may have a `raise` of its own.
table = Class.new { include Enumerable; def each = yield(1); def raise(amount, *) = amount }
check_raises(ArgumentError) { table.new.each_slice(0) }
