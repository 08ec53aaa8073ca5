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
  def denominator = 1
  def coerce(other) = Integer === other ? [other, self] : [Float(other), to_f]
  def ceildiv(other) = -div(0 - other)
  def gcdlcm(other) = [gcd(other), lcm(other)]
  def allbits?(mask) = self & (mask = __to_integer(mask)) == mask
  def anybits?(mask) = self & __to_integer(mask) != 0
  def nobits?(mask) = self & __to_integer(mask) == 0

  def __bits(position, length = (return Range === position ? __bits_in(position) : __bit(position); nil))
    length < 0 || (self >= 0 && length > bit_length - position) ? self >> position : self >> position & (1 << length) - 1
  end

  def __bit(position) = (position = __to_integer(position)) < 0 ? 0 : self >> position & 1

  def __bits_in(range)
    first = range.begin && __to_integer(range.begin)
    last = range.end && __to_integer(range.end)
    return self >> first if last.nil? || (first && last < first)
    bits = __bits(first || 0, last - (first || 0) + (range.exclude_end? ? 0 : 1))
    raise ArgumentError, "The beginless range for Integer#[] results in infinity" if !first && bits != 0 && last >= 0
    first ? bits : 0
  end

  def floor(digits = (return self; 0)) = (digits = __to_c_int(digits)) < 0 ? __floor(digits) : self
  def ceil(digits = (return self; 0)) = (digits = __to_c_int(digits)) < 0 ? -(-self).__floor(digits) : self
  def truncate(digits = (return self; 0)) = __vanishes?(digits = __to_c_int(digits)) ? 0 : self < 0 ? ceil(digits) : floor(digits)

  def __floor(digits) = self >= 0 && __vanishes?(digits) ? 0 : self - self % 10**-digits
  def __round(digits, half) = digits >= 0 ? self : __vanishes?(digits) ? 0 : __nearest(unit = 10**-digits, half) * unit

  # Whether it is surely less than half of the unit, which may be too large to compute.
  def __vanishes?(digits) = -digits * 3 > bit_length + 1

  # The quotient, rounded to the nearest Integer.
  def __nearest(divisor, half)
    return -(-self).__nearest(divisor, half) if self < 0
    quotient = self / divisor
    excess = self % divisor * 2 - divisor
    excess > 0 || (excess == 0 && (half == :up || (half == :even && quotient.odd?))) ? quotient + 1 : quotient
  end
end
