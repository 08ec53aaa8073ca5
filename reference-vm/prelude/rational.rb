# Rational, and the conversions to it. Its arithmetic and comparisons are in C; `a.__over(b)` is the exact quotient.
class Rational < Numeric
  def -@ = (-@__numerator).__over(@__denominator)
  def abs = @__numerator < 0 ? (-@__numerator).__over(@__denominator) : self
  alias magnitude abs
  def positive? = @__numerator > 0
  def negative? = @__numerator < 0
  def fdiv(other) = other == 0 ? self / 0.0 : (self / other).to_f
  def hash = [Rational, @__numerator, @__denominator].hash
  def to_i = @__numerator < 0 ? -(-@__numerator / @__denominator) : @__numerator / @__denominator
  def to_r = self
  def to_s = "#{@__numerator}/#{@__denominator}".force_encoding(Encoding::US_ASCII)
  def inspect = "(#{@__numerator}/#{@__denominator})".force_encoding(Encoding::US_ASCII)
  private def marshal_dump = [@__numerator, @__denominator]

  def **(exponent)
    exponent = exponent.numerator if Rational === exponent && exponent.denominator == 1
    case exponent
    when Integer
      top = @__numerator**exponent.abs
      bottom = @__denominator**exponent.abs
      exponent < 0 ? bottom.__over(top) : top.__over(bottom)
    when Rational then self == 0 || self == 1 ? self**exponent.numerator : to_f**exponent
    when Float then to_f**exponent
    else __coerced(:**, exponent)
    end
  end

  def coerce(other)
    case other
    when Integer, Rational then [other.to_r, self]
    when Float then [other, to_f]
    when Complex then other.imaginary.__exact_zero? ? [Rational(other.real), self] : [other, to_c]
    else raise TypeError, "#{other.class} can't be coerced into #{self.class}"
    end
  end

  def floor(digits = (return @__numerator / @__denominator; 0)) = __to_digits(digits, &:floor)
  def ceil(digits = (return -(-@__numerator / @__denominator); 0)) = __to_digits(digits, &:ceil)
  def truncate(digits = (return to_i; 0)) = __to_digits(digits, &:to_i)

  def round(digits = (whole = true), half: nil)
    half = half.nil? ? :up : __rounding_mode(half)
    whole ? @__numerator.__nearest(@__denominator, half) : __round(digits, half)
  end

  def __round(digits, half) = __to_digits(digits) { it.numerator.__nearest(it.denominator, half) }

  def __to_digits(digits)
    raise TypeError, "not an integer" unless Integer === digits
    scale = 10**digits
    rounded = yield(self * scale).__over(scale)
    digits < 1 ? rounded.to_i : rounded
  end

  def rationalize(tolerance = (return self; nil))
    return -(-self).rationalize(tolerance) if @__numerator < 0
    tolerance = tolerance.abs.to_r
    tolerance == 0 ? self : Rational.__simplest(self - tolerance, self + tolerance)
  end

  # The fraction with the least denominator from `low` up to `high`, by their common continued fraction.
  def self.__simplest(low, high)
    top, bottom, earlier_top, earlier_bottom = 1, 0, 0, 1
    until (whole = low.ceil) < high
      whole -= 1
      top, earlier_top = whole * top + earlier_top, top
      bottom, earlier_bottom = whole * bottom + earlier_bottom, bottom
      low, high = 1.quo(high - whole), 1.quo(low - whole)
    end
    (whole * top + earlier_top).__over(whole * bottom + earlier_bottom)
  end

  # Rational(), in general.
  def self.__from(top, bottom = (alone = true; 1), exception: true)
    return top.to_r if alone && (Integer === top || Rational === top) && exception == true
    __converting(exception) { alone ? __converted(__operand(top), Rational, :to_r) : __divide(__operand(top), __operand(bottom)) }
  end

  # One argument of Rational(). What is numeric but has no exact value may still be divided.
  def self.__operand(value)
    value = value.real if Complex === value && value.imaginary.__exact_zero?
    case value
    when nil then raise TypeError, "can't convert nil into Rational"
    when Float then value.to_r
    when Numeric then value
    when String then value.__exact_number
    else (__try_integer(value) rescue nil) || ((text = String.try_convert(value)) ? text.__exact_number : value)
    end
  end

  def self.__divide(top, bottom)
    top = __converted(top, Rational, :to_r) unless Numeric === top
    bottom = __converted(bottom, Rational, :to_r) unless Numeric === bottom
    ((__converted(top, Rational, :to_r) rescue nil) || top) / bottom
  end
end

class Integer
  def to_r = __over(1)
  def rationalize(_tolerance = nil) = __over(1)
end

class Float
  def numerator = finite? ? to_r.numerator : self
  def denominator = finite? ? to_r.denominator : 1

  def to_r
    mantissa, exponent = __decompose
    exponent < 0 ? mantissa.__over(1 << -exponent) : (mantissa << exponent).__over(1)
  end

  def rationalize(tolerance = (exactly = true))
    return -(exactly ? (-self).rationalize : (-self).rationalize(tolerance)) if self < 0
    unless exactly
      low, high = self - tolerance.abs, self + tolerance.abs
      return low == high ? to_r : Rational.__simplest(low, high)
    end
    mantissa, exponent = __decompose
    return to_r if mantissa == 0 || exponent >= 0
    Rational.__simplest((2 * mantissa - 1).__over(2 << -exponent), (2 * mantissa + 1).__over(2 << -exponent))
  end

  def __decompose
    fraction, exponent = Math.frexp(self)
    [Math.ldexp(fraction, MANT_DIG).to_i, exponent - MANT_DIG]
  end
end

class String
  def __exact_number = __whole_rational || __reject_as_number

  def __reject_as_number
    raise ArgumentError, include?("\0") ? "string contains null byte" : "invalid value for convert(): #{inspect}"
  end
end

module Kernel
  # Gives nil in place of an error if `exception` is false.
  def __converting(exception)
    return yield if exception == true
    raise ArgumentError, "expected true or false as exception: #{exception.inspect}" unless exception == false
    begin
      yield
    rescue StandardError
      nil
    end
  end
end
