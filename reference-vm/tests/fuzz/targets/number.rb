# Numbers from text. The one field is the text, and the switches are a base.
require_relative "_shared"

# Such a power of ten is in order, but takes seconds to work out.
LONG_EXPONENT = /e[-+]?[0_]*[1-9](_?\d){3}/in

def fuzz(input)
  switches, text = fields_of(input)
  check_integer(text, switches - 24)
  float = Float(text, exception: false)
  lenient = text.to_f
  check(lenient.to_s.to_f, lenient) if lenient.finite?
  return if text.b.match?(LONG_EXPONENT)

  exact = check_exact(text)
  return if !float || text.b.match?(/x/in)
  check(lenient, float)
  check_nearest(float, exact) if exact && float.abs < Float::MAX
end

def check_integer(text, base)
  strict = allowing(ArgumentError) { Integer(text, base) }
  [text.hex, text.oct, Integer(text, exception: false)]
  return unless base.between?(2, 36)
  lenient = text.to_i(base)
  check(lenient, strict) if strict
  check(lenient.to_s(base).to_i(base), lenient)
end

def check_exact(text)
  allowing(ZeroDivisionError, FloatDomainError) { [text.to_c, text.to_r] }
  allowing(ArgumentError, ZeroDivisionError, FloatDomainError) { Complex(text) }
  exact = allowing(ArgumentError, ZeroDivisionError) { Rational(text) }
  check(text.to_r, exact) if exact
  exact
end

def check_nearest(float, exact)
  error = (float.to_r - exact).abs
  check([float.prev_float, float.next_float].count { (it.to_r - exact).abs < error }, 0)
end
