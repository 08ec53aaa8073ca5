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
