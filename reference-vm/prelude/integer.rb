class Integer
  def times
    return __enumerator(:times, :__times_size) unless block_given?
    count = 0
    while count < self
      yield count
      count += 1
    end
    self
  end

  def __times_size = self < 0 ? 0 : self

  def upto(limit)
    return __enumerator(:upto, :__upto_size, [limit]) unless block_given?
    number = self
    until number > limit
      yield number
      number += 1
    end
    self
  end

  def __upto_size(limit) = self > limit ? 0 : limit == Float::INFINITY ? limit : (limit - self).floor + 1

  def downto(limit)
    return __enumerator(:downto, :__downto_size, [limit]) unless block_given?
    number = self
    until number < limit
      yield number
      number -= 1
    end
    self
  end

  def __downto_size(limit) = self < limit ? 0 : (-self).__upto_size(-limit)

  def integer? = true
  def numerator = self
  def denominator = 1
  def coerce(other) = Integer === other ? [other, self] : [Float(other), to_f]
  def fdiv(other) = Integer === other ? to_f / other : Float === other ? self / other : __coerced(:fdiv, other)
  def ceildiv(other) = -div(0 - other)
  def gcdlcm(other) = [gcd(other), lcm(other)]
  def allbits?(mask) = self & (mask = __to_integer(mask)) == mask
  def anybits?(mask) = self & __to_integer(mask) != 0
  def nobits?(mask) = self & __to_integer(mask) == 0

  def digits(base = 10)
    base = __to_integer(base)
    raise ArgumentError, base < 0 ? "negative radix" : "invalid radix #{base}" if base < 2
    raise Math::DomainError, "out of domain" if self < 0
    digits = [self % base]
    rest = self
    digits << rest % base while (rest /= base) > 0
    digits
  end

  def __bits(position, length = nil)
    if Range === position
      first, last = position.begin, position.end
      return self >> first if first && (!last || last < first)
      length = last - (first || 0) + (position.exclude_end? ? 0 : 1)
      bits = __bits(first || 0, length)
      raise ArgumentError, "The beginless range for Integer#[] results in infinity" if !first && bits != 0
      return bits
    end
    position = __to_integer(position)
    return position < 0 ? 0 : self >> position & 1 unless length
    length < 0 ? self >> position : self >> position & (1 << length) - 1
  end

  def floor(digits = 0) = (unit = __unit(digits)) ? self - self % unit : self
  def ceil(digits = 0) = (unit = __unit(digits)) ? self + -self % unit : self
  def truncate(digits = 0) = self < 0 ? ceil(digits) : floor(digits)

  def round(digits = 0, half: :up)
    half = __rounding_mode(half)
    (unit = __unit(digits)) ? __nearest(unit, half) * unit : self
  end

  # The multiple to round to, or nil if the digits keep every Integer as it is.
  def __unit(digits)
    digits = __to_integer(digits)
    raise RangeError, "bignum too big to convert into 'long'" unless digits.bit_length < 32
    10**-digits if digits < 0
  end

  # The quotient, rounded to the nearest Integer.
  def __nearest(divisor, half)
    quotient, remainder = abs.divmod(divisor)
    excess = remainder * 2 <=> divisor
    quotient += 1 if excess > 0 || (excess == 0 && (half == :up || (half == :even && quotient.odd?)))
    self < 0 ? -quotient : quotient
  end

  def self.sqrt(number)
    number = __to_integer(number)
    raise Math::DomainError, 'Numerical argument is out of domain - "isqrt"' if number < 0
    number.__square_root
  end

  def self.try_convert(value)
    return value if Integer === value
    return unless value.respond_to?(:to_int)
    integer = value.to_int
    return integer if integer.nil? || Integer === integer
    raise TypeError, "can't convert #{value.class} to Integer (#{value.class}#to_int gives #{integer.class})"
  end
end
