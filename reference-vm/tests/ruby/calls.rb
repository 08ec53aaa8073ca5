# A call site takes shortcuts once it is warm, so each of these runs several times.
require_relative "_check"

def everything(a, b = a + 1, *rest, key: :default, **others, &block) = [a, b, rest, key, others, block&.call]
def named(x:, y: x * 2) = [x, y]
def pairs = [yield([1, 2]), yield(3, 4, 5), yield]

class Made
  attr_reader :parts

  def initialize(first = 0, second: first) = @parts = [first, second]
end

3.times do
  check everything(1), [1, 2, [], :default, {}, nil]
  check everything(1, 5, key: 6) { 7 }, [1, 5, [], 6, {}, 7]
  check everything(1, 2, 3, more: 4, &-> { 8 }), [1, 2, [3], :default, { more: 4 }, 8]
  check everything({ key: 1 }, 0), [{ key: 1 }, 0, [], :default, {}, nil]
  check everything(0)[2].equal?(everything(0)[2]), false
  check named(y: 1, x: 2), [2, 1]
  check named(x: 2), [2, 4]
  check_raises(ArgumentError, "missing keyword: :x") { named(y: 1) }
  check [Made.new.parts, Made.new(1).parts, Made.new(second: 2).parts], [[0, 0], [1, 1], [0, 2]]

  check pairs { |a| a }, [[1, 2], 3, nil]
  check pairs { |a,| a }, [1, 3, nil]
  check pairs { |a, b| [a, b] }, [[1, 2], [3, 4], [nil, nil]]
  check pairs { |a, b = 9| [a, b] }, [[1, 2], [3, 4], [nil, 9]]
  check pairs { |a = 8, *more| [a, more] }, [[[1, 2], []], [3, [4, 5]], [8, []]]
  check pairs { 0 }, [0, 0, 0]
end

def recurse = recurse
check_raises(SystemStackError, "stack level too deep") { recurse }
check((1..9).select { |number| true if (number % 4 == 1)..(number % 4 == 2) }, [1, 2, 5, 6, 9])

# A builtin names every unknown keyword, and refuses a Float that is no number as it does one that is too large.
check(("".lines(a: 1, b: 2) rescue $!.message), "unknown keywords: :a, :b")
check(([1].first(Float::NAN) rescue [$!.class, $!.message]), [RangeError, "float NaN out of range of integer"])

# A default can read a later parameter, which is nil until its own turn.
early = Class.new(Class.new { def relay(*all, **named) = [all, named] }) do
  def relay(first = super, second = 2, third: [3]) = first
  def evaluate(first = eval("[second, third, second ? 1 : 0]"), second = 2, third: [3]) = first
  def escape(first = throw(:scope, binding), second = 2) = nil
end.new
check early.relay, [[nil, nil], { third: nil }]
check early.evaluate, [nil, nil, 0]
check catch(:scope) { early.escape }.eval("second"), nil
check Class.new { def twice(first = (_late = 1 if first; _late), _late: [1]) = first }.new.twice, nil

# A keyword that is declared twice does not put an unknown one in the place of self.
repeated = Class.new { def take(_a: 1, _a: 2) = self }.new
3.times { check((repeated.take(_a: 1, unknown: 2) rescue repeated), repeated) }

# `new` returns its object, whatever `initialize` is made of.
[GC.method(:start), binding.method(:local_variables), Class.new { def other = 1 }.new.method(:other)].each do |body|
  klass = Class.new { define_method(:initialize, &body) }
  check klass.new.tap { GC.start }.class, klass
end

# Keywords compare by identity only if one such Hash is all of them.
twins = {}.compare_by_identity.tap { |hash| 2.times { hash["a".dup] = it } }
gather = ->(**keywords) { keywords.values }
check [gather.(**twins), gather.(**twins, **twins), gather.(b: 2, **twins), { **twins }.values], [[0, 1], [1], [2, 1], [1]]

# `...` is the method's, whatever the blocks in between gather.
def gathered(*items) = [items, yield]
def past_blocks(...) = proc { |*, &| gathered(...) }.call(:inner) { :inner }
check past_blocks(:outer) { :outer }, [[:outer], :outer]

# Only BasicObject's own `initialize` can be skipped.
aliased = Class.new { alias initialize instance_exec }
check Array.new(3) { ran = false; aliased.new { ran = true }; ran }, [true] * 3

# `return` in `class << object` is that of the code around it.
def from_lambda = [-> { class << self; return 1; end }.call]
def from_block = class << self; [1].each { return it }; 2; end
check [from_lambda, from_block], [[1], 1]
check_raises(LocalJumpError) { class << Object.new; proc { return }.call; end }
