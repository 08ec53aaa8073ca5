class Numeric
  def coerce(other) = other.class == self.class ? [other, self] : [Float(other), Float(self)]
  def +@ = self
  def -@ = (zero, number = coerce(0); zero - number)
  def <=>(other) = equal?(other) || self == other ? 0 : nil
  def eql?(other) = self.class == other.class && self == other ? true : false
  def %(other) = self - other * div(other)
  alias modulo %
  def divmod(other) = [div(other), self % other]
  def fdiv(other) = Float(self) / other
  def abs = self < 0 ? -self : self
  alias magnitude abs
  def zero? = self == 0 ? true : false
  def nonzero? = zero? ? nil : self
  def positive? = self > 0 ? true : false
  def negative? = self < 0 ? true : false
  def integer? = false
  def numerator = to_r.numerator
  def denominator = to_r.denominator
  def quo(other) = Float === other ? fdiv(other) : __converted(self, Rational, :to_r) / other
  def finite? = true
  def infinite? = nil
  def to_int = to_i
  def floor(...) = Float(self).floor(...)
  def ceil(...) = Float(self).ceil(...)
  def round(...) = Float(self).round(...)
  def truncate(...) = Float(self).truncate(...)
  def dup = self

  def clone(freeze: true)
    raise ArgumentError, "can't unfreeze #{self.class}" if freeze == false
    self
  end

  def div(other)
    raise ZeroDivisionError, "divided by 0" if other == 0
    (self / other).floor
  end

  def remainder(other)
    return __coerced(:remainder, other) unless Numeric === other
    remainder = self % other
    return remainder if remainder == 0 || !((self < 0 && other > 0) || (self > 0 && other < 0))
    Float === other && other.infinite? ? self : remainder - other
  end

  def step(limit = nil, stride = (plain = true; 1), to: limit, by: stride)
    raise TypeError, "step must be numeric" if !plain && stride.nil?
    raise ArgumentError, "step can't be 0" if by == 0
    unless block_given?
      return Enumerator::ArithmeticSequence.__of(self, :step, plain ? [to].compact : [to, by], nil, self, to, by, false)
    end
    rising = by > 0
    if Float === self || Float === to || Float === by
      first, by, index = to_f, by.to_f, 0
      count = to ? first.__steps_to(to, by) : Float::INFINITY
      while index < count
        number = index == 0 ? first : index * by + first
        yield to && (rising ? number > to : number < to) ? to.to_f : number
        index += 1
      end
    else
      number = self
      until to && (rising ? number > to : number < to)
        yield number
        number += by
      end
    end
    self
  end

  # How many Floats a walk from here takes, allowing for rounding errors.
  def __steps_to(limit, stride)
    return (stride > 0 ? self <= limit : self >= limit) ? 1 : 0 if stride.infinite?
    count = (limit - self) / stride
    return count > 0 ? count : 0 unless count.finite?
    error = (abs + limit.abs + (limit - self).abs) / stride.abs * Float::EPSILON
    count < 0 ? 0 : (count + (error > 0.5 ? 0.5 : error)).floor + 1
  end

  def __coerced(name, other)
    raise TypeError, "#{other.nil? ? "nil" : other.class} can't be coerced into #{self.class}" unless other.respond_to?(:coerce, true)
    left, right = other.__send__(:coerce, self)
    left.__send__(name, right)
  end

  def __rounding_mode(mode)
    case mode
    when nil, :up, "up" then :up
    when :even, "even" then :even
    when :down, "down" then :down
    else raise ArgumentError, "invalid rounding mode: #{mode}"
    end
  end
end

module Kernel
  def __converted(value, kind, conversion)
    return value if kind === value
    unless !value.nil? && value.respond_to?(conversion, true)
      raise TypeError, "can't convert #{value.nil? || value == true || value == false ? value.inspect : value.class} into #{kind}"
    end
    result = value.__send__(conversion)
    return result if kind === result
    raise TypeError, "can't convert #{value.class} to #{kind} (#{value.class}##{conversion} gives #{result.class})"
  end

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

  module_function def Integer(value, base = nil, exception: true)
    return value if Integer === value && !base
    if (text = String.try_convert(value))
      __parse_integer(text, base ? __to_integer(base) : 0) or raise ArgumentError, "invalid value for Integer(): #{text.inspect}"
    elsif base
      raise ArgumentError, "base specified for non string value"
    elsif value.respond_to?(:to_int, true) && Integer === (integer = value.__send__(:to_int))
      integer
    else
      raise TypeError, "can't convert #{value.nil? ? "nil" : value.class} into Integer" if value.nil? || !value.respond_to?(:to_i, true)
      integer = value.__send__(:to_i)
      Integer === integer ? integer : raise(TypeError, "can't convert #{value.class} to Integer (#{value.class}#to_i gives #{integer.class})")
    end
  rescue StandardError
    raise if exception
  end

  module_function def Float(value, exception: true)
    return value if Float === value
    if (text = String.try_convert(value))
      __parse_float(text) or raise ArgumentError, "invalid value for Float(): #{text.inspect}"
    else
      raise TypeError, "can't convert #{value.nil? ? "nil" : value.class} into Float" if value.nil? || !value.respond_to?(:to_f, true)
      number = value.__send__(:to_f)
      Float === number ? number : raise(TypeError, "can't convert #{value.class} to Float (#{value.class}#to_f gives #{number.class})")
    end
  rescue StandardError
    raise if exception
  end
end
