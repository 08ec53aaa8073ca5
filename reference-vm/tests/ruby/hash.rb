require_relative "_check"

random = Random.new(11)
Spot = Struct.new(:x, :y)

# Every kind of key, against a list of pairs.
makers = [-> { it }, -> { "key #{it}" }, -> { [it, [it.to_s]] }, -> { Spot.new(it, 0) }, -> { it + 2**70 }, -> { {it => it..} }]
makers.each do |make|
  hash = {}
  pairs = []
  120.times do |round|
    key = make.call(random.rand(25))
    place = pairs.index { |other, _| other == key }
    if random.rand(3) == 0
      check hash.delete(key), place && pairs.delete_at(place).last
    else
      hash[key] = round
      pairs[place || pairs.size] = [key, round]
    end
  end
  check hash.to_a, pairs
  check hash.hash, pairs.reverse.to_h.hash
end

# An object finds the entry of the key that it stands in for.
StandIn = Struct.new(:key) do
  def hash = key.hash
  def eql?(other) = key.eql?(other)
end
["text", [1, "two"], Spot.new(1, 2)].each { |key| check({key => :found}[StandIn.new(key)], :found) }
check({"text" => 1}[Class.new(String).new("text")], 1)
check [{1 => :a}[1.0], {[1] => :a}[[1.0]], {1 => 1} == {1 => 1.0}, {1 => 1}.eql?({1 => 1.0})], [nil, nil, true, false]

# Iteration refuses new keys, and ends however the block does.
hash = {a: 1, b: 2, c: 3}
check_raises(RuntimeError, "can't add a new key into hash during iteration") { hash.each { hash[:z] = 0 } }
hash.each_key { break }
hash[:d] = 4
check hash.map { |key, _| hash.delete(:b); key }, %i[a c d]
check hash.map(&->(key, value) { value }), [1, 3, 4]
check_raises(ArgumentError) { hash.each(&->(key, value) {}) }
check hash.each_value.map { hash.clear; it }, [1]

key = +"text"
check [{key => 1}.keys[0].frozen?, [key].group_by { it }.keys[0].frozen?, [key].uniq[0].equal?(key)], [true, true, true]
by_identity = {}.compare_by_identity
by_identity[key] = 1
check [by_identity[key], by_identity[key.dup], by_identity.select { true }.compare_by_identity?], [1, nil, true]
moved = {(list = [1]) => :value}
list << 2
check moved.rehash[[1, 2]], :value

counting = Hash.new { |own, name| own[name] = own.size }
check [counting[:a], counting.dig(:b), counting.fetch(:c, :none), counting.merge({})[:d]], [0, 1, :none, 2]
error = check_raises(KeyError, "key not found: \"#{"x" * 61}...") { counting.fetch("x" * 100) }
check [error.receiver, error.key.size], [counting, 100]

check({a: 1, b: 2}.transform_keys!(a: :b, b: :a), {b: 1, a: 2})
check({a: 1}.merge({a: 2}, {a: 3}) { |_, old, new| old * 10 + new }, {a: 123})
check({a: 1, "b c": 2, "d=": 3, e?: 4, "+": 5, "f" => 6}.inspect, '{a: 1, "b c": 2, "d=": 3, e?: 4, "+": 5, "f" => 6}')
check({}.tap { it[:self] = it }.inspect, "{self: {...}}")
check_raises(TypeError, "wrong element type Integer at 1 (expected array)") { [[1, 2], 3].to_h }

set = Set[3, 1, 2]
check [set | [4], set & [2, 9], set - [1], set ^ [1, 5]], [Set[1, 2, 3, 4], Set[2], Set[2, 3], Set[2, 3, 5]]
check [set <= set, set < set, set <=> Set[1], set <=> Set[9], set.add?(1)], [true, false, 1, nil, nil]
check({set => :found}[Set[1, 2, 3]], :found)
check [set.inspect, Set[Set[1], Set[Set[2]]].flatten], ["Set[3, 1, 2]", Set[1, 2]]
check Set[1, 2, 4, 5].divide { |one, other| (one - other).abs == 1 }.map(&:sort).sort, [[1, 2], [4, 5]]
check set.dup.add(0).size - set.size, 1
check_raises(FrozenError) { set.freeze << 7 }
require "set"

# Deep keys differ, and all the unrollings of a cycle are one key.
check [1, 2].map { |core| 300.times.inject(core) { |inner, _| [inner] }.hash }.uniq.size, 2
ring = [].tap { |start| start << 40.times.inject(start) { |inner, _| [inner] } }
check [ring, [ring], [[[ring]]]].map(&:hash).uniq.size, 1

# A hash that loses most of its keys, also in the middle of a walk, keeps the rest in order.
sparse = (0...2000).to_h { [it, -it] }
seen = sparse.map { |key, _| key.tap { (1...1999).each { sparse.delete(it) unless it == 1000 } } }
check [seen, sparse[1999], sparse.merge(5 => 5).keys], [[0, 1000, 1999], -1999, [0, 1000, 1999, 5]]
sparse = Set.new(0...2000).tap { |set| (1...1999).each { set.delete(it) } }
check [sparse.to_a, sparse.include?(1999)], [[0, 1999], true]

# A key's `hash` walks and thins out the source of a merge.
meddler = Object.new
meddler.define_singleton_method(:hash) { $source&.each { |key, _| $source.delete(key) if (1..1997) === key }; 1 }
source = { 0 => 0, meddler => 0, **(1...2000).to_h { [it, it] } }
$source = source
check({ first: 1 }.merge(source).keys.grep(Integer), [0, 1998, 1999])
$source = nil

# Merged into itself, a Hash does not chase keys that keep changing.
restless = Class.new { def hash = @calls = @calls.to_i + 1 }.new
check_raises(RuntimeError) { { restless => 1, **(1..20).to_h { [it, it] } }.then { it.merge!(it) } }
