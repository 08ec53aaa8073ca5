# Complex, and the conversions to it. `Complex.__of(real, imaginary)` makes one without a check.
class Complex < Numeric

  def self.polar(length, angle = 0)
    length = __real(length)
    angle = __real(angle)
    return __of(length, 0.0) if length.__exact_zero? || angle.__exact_zero?
    return __of(-length, 0.0) if Float === angle && angle == Math::PI
    return __of(0.0, length) if Float === angle && angle == Math::PI / 2
    __of(length * Math.cos(angle), length * Math.sin(angle))
  end

  def self.__real?(value) = Integer === value || Float === value || (Numeric === value && value.real?)

  def self.__real(value)
    return value.real if Complex === value && value.imaginary == 0
    __real?(value) ? value : raise(TypeError, "not a real")
  end

  def real = @__real
  def imaginary = @__imaginary
  alias imag imaginary
  def rectangular = [@__real, @__imaginary]
  alias rect rectangular
  def polar = [abs, arg]
  def abs2 = @__real * @__real + @__imaginary * @__imaginary
  def arg = Math.atan2(@__imaginary.to_f, @__real.to_f)
  alias angle arg
  alias phase arg
  def conjugate = Complex.__of(@__real, -@__imaginary)
  alias conj conjugate
  def -@ = Complex.__of(-@__real, -@__imaginary)
  def real? = false
  def finite? = @__real.finite? && @__imaginary.finite?
  def infinite? = @__real.infinite? || @__imaginary.infinite? ? 1 : nil
  def denominator = @__real.denominator.lcm(@__imaginary.denominator)
  def hash = [Complex, @__real, @__imaginary].hash
  private def marshal_dump = [@__real, @__imaginary]

  def numerator
    common = denominator
    Complex.__of(*rectangular.map { |part| part.numerator * (common / part.denominator) })
  end

  def +(other)
    return Complex.__of(@__real + other.real, @__imaginary + other.imaginary) if Complex === other
    Complex.__real?(other) ? Complex.__of(@__real + other, @__imaginary) : __coerced(:+, other)
  end

  def -(other)
    return Complex.__of(@__real - other.real, @__imaginary - other.imaginary) if Complex === other
    Complex.__real?(other) ? Complex.__of(@__real - other, @__imaginary) : __coerced(:-, other)
  end

  def *(other)
    return __multiply(other.real, other.imaginary) if Complex === other
    Complex.__real?(other) ? Complex.__of(@__real * other, @__imaginary * other) : __coerced(:*, other)
  end

  def __multiply(c, d)
    a = @__real
    b = @__imaginary
    real = a * c - b * d
    imaginary = a * d + b * c
    return Complex.__of(real, imaginary) if real == real && imaginary == imaginary
    Complex.__of(__product(a, c) - __product(b, d), __product(a, d) + __product(b, c))
  end

  # Here zero times infinity is zero, so that an infinite factor keeps its direction.
  def __product(left, right)
    left = left <=> 0 if Float === left && left.infinite? && right == 0
    right = right <=> 0 if Float === right && right.infinite? && left == 0
    left * right
  end

  def /(other) = __divide(other, :quo)
  alias quo /
  def fdiv(other) = __divide(other, :fdiv)

  # Smith's method divides by the larger part first, which avoids overflow.
  def __divide(other, operation)
    if Complex === other
      c, d = other.real, other.imaginary
      if c.abs > d.abs
        ratio = d.__send__(operation, c)
        real, imaginary, divisor = @__real + @__imaginary * ratio, @__imaginary - @__real * ratio, c * (1 + ratio * ratio)
      else
        ratio = c.__send__(operation, d)
        real, imaginary, divisor = @__real * ratio + @__imaginary, @__imaginary * ratio - @__real, d * (1 + ratio * ratio)
      end
    else
      return __coerced(operation, other) unless Complex.__real?(other)
      real, imaginary, divisor = @__real, @__imaginary, other
    end
    Complex.__of(__whole(real.__send__(operation, divisor)), __whole(imaginary.__send__(operation, divisor)))
  end

  def __whole(number) = Rational === number && number.denominator == 1 ? number.numerator : number

  def **(exponent)
    return Complex.__of(1, 0) if Numeric === exponent && exponent.__exact_zero?
    exponent = __whole(exponent)
    exponent = exponent.real if Complex === exponent && exponent.imaginary.__exact_zero?
    return self if Integer === exponent && exponent == 1
    return Complex.__of(0.0, 0.0) if Numeric === exponent && !(Integer === exponent) && self == 0
    return __integer_power(exponent) if Integer === exponent && exponent.bit_length < 63
    length, angle = polar
    return Complex.polar(length**exponent, angle * exponent) if Complex.__real?(exponent)
    return __coerced(:**, exponent) unless Complex === exponent
    log = Math.log(length)
    Complex.polar(Math.exp(exponent.real * log - exponent.imaginary * angle), angle * exponent.real + exponent.imaginary * log)
  end

  def __integer_power(exponent)
    return (1.to_r / self)**-exponent if exponent < 0
    power = square = self
    exponent -= 1
    while exponent > 0
      power *= square if exponent.odd?
      square *= square if (exponent >>= 1) > 0
    end
    power
  end

  def ==(other)
    return @__real == other.real && @__imaginary == other.imaginary ? true : false if Complex === other
    (Complex.__real?(other) ? @__real == other && @__imaginary == 0 : other == self) ? true : false
  end

  def eql?(other)
    Complex === other && @__real.class == other.real.class && @__imaginary.class == other.imaginary.class && self == other
  end

  def <=>(other)
    return unless Numeric === other && @__imaginary == 0
    return @__real <=> other if other.real?
    @__real <=> other.real if other.imaginary == 0
  end

  def coerce(other)
    return [other, self] if Complex === other
    return [Complex.__of(other, 0), self] if Complex.__real?(other)
    raise TypeError, "#{other.class} can't be coerced into #{self.class}"
  end

  def to_c = self
  def to_i = __only_real(Integer).to_i
  def to_f = __only_real(Float).to_f
  def to_r = (Float === @__imaginary && @__imaginary == 0 ? @__real : __only_real(Rational)).to_r
  def rationalize(*tolerance) = __only_real(Rational).rationalize(*tolerance)
  def __only_real(kind) = @__imaginary.__exact_zero? ? @__real : raise(RangeError, "can't convert #{self} into #{kind}")

  def to_s = __spell(&:to_s)
  def inspect = "(#{__spell(&:inspect)})"

  def __spell
    negative = Float === @__imaginary ? @__imaginary.__signed? : @__imaginary < 0
    text = "#{yield @__real}#{negative ? "-" : "+"}#{yield @__imaginary.abs}"
    text << (text[-1].between?("0", "9") ? "i" : "*i")
  end

  def self.__parse(text, strictly)
    parts = /(?<digits>\d+(?:_\d+)*){0}
             (?<number>(?:\g<digits>(?:\.\g<digits>)?|\.\g<digits>)(?:e[-+]?\g<digits>)?(?:\/\g<digits>)?){0}
             \A\s*(?:(?<alone>[-+]?\g<number>?)[ij]
                   | (?<real>[-+]?\g<number>)(?:@(?<angle>[-+]?\g<number>)|(?<imaginary>[-+]\g<number>?)[ij])?)\s*/ix.__match(text.b)
    text.__reject_as_number if strictly && !parts&.post_match&.empty?
    return __of(0, 0) unless parts
    real, angle, imaginary = [parts[:real], parts[:angle], parts[:alone] || parts[:imaginary]].map { it && __part(it) }
    angle ? polar(real, angle) : __of(real || 0, imaginary || 0)
  end

  def self.__part(text)
    return text.to_r if text.include?("/")
    return text.to_f if text.count(".eE") > 0
    (text.count("0-9") == 0 ? "#{text}1" : text).to_i
  end

  # Complex(), in general.
  def self.__from(real, imaginary = (alone = true; 0), exception: true)
    return real if alone && Complex === real
    return unless __converting(exception) { real, imaginary = __operand(real), __operand(imaginary) }
    return __converting(exception) { __converted(real, Complex, :to_c) } if alone && !(Numeric === real)
    return real.real? ? __of(real, 0) : real if alone
    return real if Complex === real && Numeric === imaginary && imaginary.__exact_zero?
    real, imaginary = [real, imaginary].map { Complex === it && it.imaginary == 0 ? it.real : it }
    return real + imaginary * I if Numeric === real && Numeric === imaginary && !(real.real? && imaginary.real?)
    rectangular(real, imaginary) if exception || Numeric === imaginary
  end

  # One argument of Complex().
  def self.__operand(value)
    raise TypeError, "can't convert nil into Complex" if value.nil?
    value = __parse(value, true) if String === value
    Complex === value && value.imaginary.__exact_zero? ? value.real : value
  end
end

class Numeric
  def real? = true
  def real = self
  def imaginary = 0
  alias imag imaginary
  def conjugate = self
  alias conj conjugate
  def abs2 = self * self
  def arg = self < 0 ? Math::PI : 0
  alias angle arg
  alias phase arg
  def rectangular = [self, 0]
  alias rect rectangular
  def polar = [abs, arg]
  def to_c = Complex.__of(self, 0)
  def i = Complex.__of(0, self)
  def __exact_zero? = !(Float === self) && self == 0
end

class Float
  def arg = nan? ? self : __signed? ? Math::PI : 0
  alias angle arg
  alias phase arg
  def __signed? = self < 0 || 1 / self < 0
end

class String
  def to_c = Complex.__parse(self, false)
end
