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
    raise ArgumentError, "unexpected value for freeze: #{freeze.class}" unless freeze == true || freeze.nil?
    self
  end

  def singleton_method_added(name)
    singleton_class.remove_method(name)
    raise TypeError, "can't define singleton method \"#{name}\" for #{self.class}"
  end

  def div(other)
    raise ZeroDivisionError, "divided by 0" if 0 == other
    (self / other).floor
  end

  def remainder(other)
    number, other = Numeric === other ? [self, other] : __coerced_pair(other)
    rest = number % other
    return rest if rest == 0 || !((number < 0 && other > 0) || (number > 0 && other < 0))
    Float === other && other.infinite? ? number : rest - other
  end
  alias __remainder remainder

  def step(limit = (no_limit = true; nil), stride = (no_stride = true; 1), to: (no_to = true; limit), by: (no_by = true; stride), &)
    raise ArgumentError, "to is given twice" unless no_limit || no_to
    raise ArgumentError, "step is given twice" unless no_stride || no_by
    raise ArgumentError, "step can't be 0" if by == 0
    unless block_given?
      keywords = {}
      keywords[:by] = by unless no_by
      keywords[:to] = to unless no_to
      return __steps(no_limit ? [] : no_stride ? [limit] : [limit, stride], keywords, to, by.nil? ? 1 : by)
    end
    raise TypeError, "step must be numeric" if stride.nil?
    by = 1 if by.nil?
    rising = by > 0
    number = self
    if Float === self || Float === to || Float === by
      to_f.__walk(to && Float(to), by.to_f, false, &)
    elsif rising
      until to && number > to
        yield number
        number += by
      end
    else
      until to && number < to
        yield number
        number += by
      end
    end
    self
  end

  def __steps(arguments, keywords, to, by)
    if Numeric === by && (to.nil? || Numeric === to)
      Enumerator::ArithmeticSequence.__of(self, :step, arguments, keywords.empty? ? nil : keywords, self, to, by, false)
    else
      __enumerator(:step, :__step_size, keywords.empty? ? arguments : [*arguments, keywords], !keywords.empty?)
    end
  end

  def __step_size(limit = nil, stride = 1, to: limit, by: stride)
    by > 0 # raises for a step that is no number
    Enumerator::ArithmeticSequence.__count(self, to, by, false)
  end
end

class Float < Numeric
  def coerce(other) = [Float(other), self]

  # Each number is worked out from the first, so that errors do not add up. `last` is a Float or nil.
  def __walk(last, step, exclusive)
    count = __step_count(last, step, exclusive)
    return count > 0 && yield(self) if step.infinite?
    index = 0
    while index < count
      number = index * step + self
      index += 1
      yield index == count && !exclusive && (step > 0 ? last < number : number < last) ? last : number
    end
  end
end
