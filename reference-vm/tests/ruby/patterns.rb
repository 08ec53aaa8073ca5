require_relative "_check"

def classify(value)
  case value
  in [] then :empty
  in [Integer => first, *rest] if first > 1 then [:big, first, rest]
  in [*before, :key, found, *after] then [:found, before, found, after]
  in [first, *, last] then [:ends, first, last]
  in { kind: :point, at: [x, y], **nil } then [:point, x, y]
  in { kind:, **others } then [kind, others]
  in Float | nil then :either
  else :other
  end
end

check classify([]), :empty
check classify([3, 4, 5]), [:big, 3, [4, 5]]
check classify([0, :key, 7, 8]), [:found, [0], 7, [8]]
check classify([0, 1, 2]), [:ends, 0, 2]
check classify({ kind: :point, at: [1, 2] }), [:point, 1, 2]
check classify({ kind: :point, at: [1, 2], more: 3 }), [:point, { at: [1, 2], more: 3 }]
check classify(2.5), :either
check classify(:symbol), :other

limit = 3
check((3 in ^limit), true)
check(({ a: 1 } in {}), false)
check_raises(NoMatchingPatternError, "5: String === 5 does not return true") { 5 => String }
check_raises(NoMatchingPatternError, "[1]: [1] length mismatch (given 1, expected 2+)") { [1] => [_, _, *] }
check check_raises(NoMatchingPatternKeyError, "{a: 1}: key not found: :b") { { a: 1 } => { b: } }.key, :b

# One `case` takes its subject apart once, however many clauses look at it.
counter = Struct.new(:count) { def deconstruct = [self.count += 1] }.new(0)
check(case counter; in [0] then :none; in [2] then :twice; in [1] then :once; end, :once)

# A table stands in for `when` only where it must agree with `===`.
def name_of(value)
  case value
  when 1, 2 then :small
  when 1, :one, "one" then :word
  when nil then :nothing
  else :other
  end
end

check [1, 2.0, :one, "one", nil, 3, Class.new(String).new("one")].map { name_of(it) },
      %i[small small word word nothing other word]
class Symbol
  def ===(other) = true
end
check name_of(3), :word

# A guard is tested as `unless` tests anything else.
contrary = Class.new { def ! = true }.new
check [contrary, nil].map { |guard| case 1; in _ unless guard then :matched; else :passed; end }, %i[passed matched]

# `**nil` asks for all the keys, or it could not see that there are more.
pair = Struct.new(:a, :b).new(1, 2)
check [(pair in { a:, **nil }), (pair in { a:, b:, **nil }), (pair in { a:, ** })], [false, true, true]
