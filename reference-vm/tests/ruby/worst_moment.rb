# Callbacks that reach what a builtin is in the middle of using. tests/hardening sweeps for more of the kind.
require_relative "_check"

# A hook makes an instance of a Struct class that is still being defined.
parent = Struct.new(:only)
early = nil
parent.define_singleton_method(:const_added) { |name| early = const_get(name).allocate }
Struct.method(:new).unbind.bind_call(parent, "Wide", *:a..:z)
check(early.to_a.compact, [])

# A conversion finds the arrays that `flatten` is working with.
meddler = Object.new
nested = [[meddler, :inner], :outer]
meddler.define_singleton_method(:to_ary) do
  ObjectSpace.each_object(Array) { it.fill(1) if it.size == 3 && it[0].equal?(nested) }
  nil
end
check(nested.flatten, [meddler, :inner, :outer])

# A warning drops the separator that `split` has just read.
Warning[:deprecated] = false
$; = "b" * 3
Warning.define_singleton_method(:warn) do |*, **|
  Warning[:deprecated] = false
  $; = nil
  GC.start
end
Warning[:deprecated] = true
check("abbbc".split, %w[a c])

# A block finds the lists that `product` is working with, but may not miss a receiver.
marker = Object.new
found = 0
[marker, 1].product([2]) do
  ObjectSpace.each_object(Array) { it.fill(1) if it.size == 2 && Array === it[0] && marker.equal?(it[0][0]) }
end
[marker, 3].each { found += ObjectSpace.each_object(Array).count { it.size == 2 && marker.equal?(it[0]) && it[1] == 3 } }
check(found, 2)

# A later callback replaces the text that `inspect` has returned.
shown = "x" * 5000
changer = Class.new { attr_writer :value }
changer.define_method(:inspect) { shown }
changer.define_singleton_method(:to_s) { shown.replace("y" * 90_000).then { "Changer" } }
check(check_raises(FrozenError) { changer.new.freeze.value = 1 }.message.match?(/\Acan't modify frozen Changer: (x+|y+)\z/), true)

# `inspect` looks for the reason why a pattern did not match.
sought = Class.new(Array) do
  def inspect = ObjectSpace.each_object(Array) { it[1] = 7 if it.size == 3 && equal?(it[1]) }.to_s
end
check_raises(NoMatchingPatternError) { sought.new => [_] }

# A callback adds a key to the Hash that is being gone through.
table = {}
grower = Object.new
%i[inspect == hash].each { |name| grower.define_singleton_method(name) { |*| table[table.size] = grower } }
table[:first] = grower
[-> { table.inspect }, -> { table.value?(1) }, -> { table.invert }, -> { { first: 1 }.merge(table) { grower.inspect } }].each do
  check_raises(RuntimeError, "can't add a new key into hash during iteration", &it)
end
check(table.merge!(second: 2).keys, %i[first second])

# A block empties the Array whose extremes it is looking for.
numbers = [1, 2, 3]
check(numbers.minmax { |left, right| numbers.clear.then { left <=> right } }.include?(nil), false)

# A conversion freezes the buffer of `pack`.
{ "C" => :to_int, "a" => :to_str, "M" => :to_s }.each do |directive, name|
  buffer = +"kept"
  item = Object.new
  item.define_singleton_method(name) { buffer.freeze.then { name == :to_int ? 1 : "b" } }
  check_raises(FrozenError) { [item].pack("#{directive}@0", buffer:) }
  check(buffer, "kept")
end

# The result of a key's `hash` drops that key as it is converted.
keys = []
code = Object.new
code.define_singleton_method(:to_int) { keys.clear.then { GC.start }.to_i }
keyed = Class.new { define_method(:hash) { code } }
keys << keyed.new
check(Set.new(keys).map(&:class), [keyed])

# A block looks for the running total.
check([1.5, 3].sum(77) { |term| ObjectSpace.each_object(Array) { it[1] = true if it == [77, nil] && !it.frozen? }.then { term } }, 81.5)

# An operator adds to the sum that called it.
source = Class.new { include Enumerable; def each(&block) = ($add = block).call(1r) }
Rational.prepend(Module.new { def +(other) = $add ? $add.tap { $add = nil }.call(1.5).then { 7 } : super })
check(Numeric === source.new.sum(0r), true)

# A timezone tries to replace the Time that is being formatted.
zone = Class.new { def utc_to_local(time) = time; def abbr(_) = $time.send(:initialize_copy, Time.at(0)) }
$time = Time.at(0, in: zone.new)
check_raises(TypeError, "already initialized Time") { $time.strftime("%Z %B") }
