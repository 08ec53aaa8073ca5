# Draws numbers for anything that has `bytes`. Random has quicker versions of the two primitives.
module Random::Formatter
  def random_number(limit = nil)
    number = limit.nil? ? nil : __within(limit)
    raise ArgumentError, "invalid argument - #{limit}" if number == false
    number || __fraction(false)
  end

  def rand(limit = (return __fraction(false); nil)) = __strictly_within(limit)

  def __strictly_within(limit)
    number = limit.nil? ? nil : __within(limit)
    __to_c_int(limit) if number == false
    number or raise ArgumentError, "invalid argument - #{limit}"
  end

  # Gives nil if there is no number to draw, and false if the limit is of the wrong kind.
  def __within(limit)
    if Float === limit
      __finite(limit) < 0 ? nil : limit == 0 ? __fraction(false) : limit * __fraction(false)
    elsif Range === limit
      __within_range(limit)
    else
      Integer === (count = __try_integer(limit)) && (count > 0 ? __at_most(count - 1) : nil)
    end
  end

  def __within_range(range)
    first = range.begin
    last = range.end
    raise Errno::EDOM if first.nil? || last.nil?
    return false unless Integer === last || last.respond_to?(:-)
    span = last - first
    if Float === span || !(most = __try_integer(span))
      return unless Numeric === span
      span = span.to_f
      return __within_vast(__finite(first.to_f) / 2, __finite(last.to_f) / 2, !range.exclude_end?) if span.infinite?
      return if __finite(span) < 0 || (span == 0 && range.exclude_end?)
      first + (span == 0 ? 0.0 : __fraction(!range.exclude_end?) * span)
    else
      most -= 1 if range.exclude_end?
      first + __at_most(most) if most >= 0
    end
  end

  # The bounds come halved, because their difference overflows.
  def __within_vast(low, high, inclusive) = ((__fraction(inclusive) - 0.5) * (high - low) * 2 + (high + low) if high > low)

  def __finite(float) = float.finite? ? float : raise(Errno::EDOM)

  def __at_most(most)
    loop do
      number = __random_bits(most.bit_length)
      return number if number <= most
    end
  end

  def __fraction(may_be_one) = Math.ldexp(may_be_one ? __at_most(1 << 53) : __random_bits(53), -53)

  def __random_bits(count)
    size = (count + 7) / 8
    drawn = bytes(size)
    raise TypeError, "wrong argument type #{drawn.class} (expected String)" unless String === drawn
    raise RangeError, "random data too #{drawn.bytesize < size ? "short" : "long"}" if drawn.bytesize != size
    drawn.unpack1("H*").to_i(16) & (1 << count) - 1
  end
end

class Random
  def ==(other) = self.class == other.class && __dump == other.__dump

  private def initialize_copy(other)
    raise TypeError, "initialize_copy should take same class object" unless self.class == other.class
    __restore(*other.__dump)
  end

  private def marshal_dump = __dump
  private def state = __dump[0]
  private def left = __dump[1]

  private def marshal_load(parts)
    raise TypeError, "wrong argument type #{parts.class} (expected Array)" unless Array === parts
    raise ArgumentError, "wrong dump data" unless parts.size.between?(1, 3)
    __restore(parts[0], parts[1] || 1, parts[2] || 0)
  end

  # Kernel#rand makes do with limits that Random.rand refuses.
  def self.__leniently_within(limit)
    return __within_range(limit) if Range === limit
    count = limit ? __to_integer(limit).abs : 0
    count == 0 ? __fraction(false) : __at_most(count - 1)
  end
end
