# Range: walking from one end to the other, and what follows from the ends alone.
class Range
  def each(&)
    return __enumerate(:__size) unless block_given?
    stop = __integer_stop
    return __each_successor(&) unless stop
    number = __begin
    while number < stop
      yield number
      number += 1
    end
    self
  end
  alias __each each

  def __each_successor
    item = __begin
    last = __end
    if Symbol === item && (Symbol === last || last.nil?)
      Range.new(item.to_s, last&.to_s, __exclusive?).__each { |name| yield name.to_sym }
    elsif !last.nil? && (text = String.try_convert(item))
      text.upto(last, __exclusive?) { |string| yield string }
    else
      __refuse_iteration(item) unless item.respond_to?(:succ)
      while (order = last.nil? ? -1 : __order(item, last)) < 0
        yield item
        item = item.succ
      end
      yield item if order == 0 && !__exclusive?
    end
    self
  end

  def __refuse_iteration(item) = raise(TypeError, "can't iterate from #{__class_of(item)}")

  def reverse_each
    return __enumerate(:__reverse_size) unless block_given?
    __refuse_iteration(nil) if __end.nil?
    return super unless Integer === __end && (Integer === __begin || __begin.nil?)
    number = __exclusive? ? __end - 1 : __end
    first = __begin
    while first.nil? || number >= first
      yield number
      number -= 1
    end
    self
  end

  def __reverse_size
    __refuse_iteration(nil) if __end.nil?
    return __size if Integer === __begin && Numeric === __end
    return Float::INFINITY if __begin.nil? && Integer === __end
    __refuse_iteration(__end) if Integer === __begin || !__begin.respond_to?(:succ)
  end

  def size
    first = __begin
    stop = __integer_stop
    return stop > first ? stop - first : 0 if stop
    if Integer === first
      return Float::INFINITY if __end.nil?
      return Enumerator::ArithmeticSequence.__count(first, __end, 1, __exclusive?) if Numeric === __end
    end
    __refuse_iteration(first) unless first.respond_to?(:succ)
  end
  alias __size size

  def count(*arguments)
    return super if block_given? || arguments.size > 0
    return Float::INFINITY if __begin.nil? || __end.nil?
    __integer_stop ? __size : super
  end

  def to_a
    raise RangeError, "cannot convert endless range to an array" if __end.nil?
    (__class_of(self) == Range && __integers) || __to_a
  end
  alias entries to_a

  def to_set(...)
    raise RangeError, "cannot convert endless range to a set" if __end.nil?
    super
  end

  def first(count = (single = true))
    raise RangeError, "cannot get the first element of beginless range" if __begin.nil?
    return __begin if single
    count = __integer(count)
    raise ArgumentError, "negative array size (or size too big)" if count < 0
    taken = []
    each do |item, *__all|
      break if taken.size == count
      taken << item
    end
    taken
  end

  def last(count = (single = true))
    raise RangeError, "cannot get the last element of endless range" if __end.nil?
    return __end if single
    stop = __integer_stop
    return to_a.last(count) unless stop && instance_of?(Range)
    count = __integer(count)
    raise ArgumentError, "negative array size" if count < 0
    first = stop - count > __begin ? stop - count : __begin
    (first...stop).__integers || Array.new([stop - first, 0].max) { first + it }
  end

  def min(count = (single = true; nil))
    raise RangeError, "cannot get the minimum of beginless range" if __begin.nil?
    if block_given?
      raise RangeError, "cannot get the minimum of endless range with custom comparison method" if __end.nil?
      return super
    end
    return first(count) unless single
    order = __end.nil? ? -1 : __compare(__begin, __end)
    __begin if order < 0 || (order == 0 && !__exclusive?)
  end

  def max(count = (single = true; nil))
    stop = __integer_stop if single && !block_given?
    return (stop - 1 if stop > __begin) if stop
    raise RangeError, "cannot get the maximum of endless range" if __end.nil?
    if block_given? || !single || (__exclusive? && !(Numeric === __end))
      return reverse_each.first(count) if !block_given? && !single && (__begin.nil? || __integer_stop)
      raise RangeError, "cannot get the maximum of beginless range with custom comparison method" if __begin.nil?
      return super
    end
    order = __begin.nil? ? -1 : __compare(__begin, __end)
    return if order > 0
    return __end unless __exclusive?
    raise TypeError, "cannot exclude non Integer end value" unless Integer === __end
    return if order == 0
    raise TypeError, "cannot exclude end value with non Integer begin value" unless __begin.nil? || Integer === __begin
    __end - 1
  end

  def minmax = block_given? ? super : [min, max]

  def sum(initial = (plain = true; 0))
    stop = __integer_stop unless block_given?
    return super unless stop && (plain || Integer === initial)
    first = __begin
    stop > first ? initial + (stop - first) * (first + stop - 1) / 2 : initial
  end

  def __reaches?(wanted)
    raise TypeError, "cannot determine inclusion in beginless/endless ranges" if __begin.nil? || __end.nil?
    if String === __begin && String === __end
      return false unless (wanted = String.try_convert(wanted))
      return wanted.bytesize == 1 && __cover?(wanted) if __begin.__one_ascii? && __end.__one_ascii?
    end
    each { |item| return true if __equal?(item, wanted) }
    false
  end

  def __cover_range?(other)
    return false if (other.__end.nil? && !__end.nil?) || (other.__begin.nil? && !__begin.nil?)
    return false if other.__empty? || !(other.__begin.nil? || __cover?(other.__begin))
    order = __end.nil? && !other.__end.nil? ? 1 : __order(__end, other.__end)
    return false if order > 1
    return order >= 0 if __exclusive? == other.__exclusive?
    return order > 0 if __exclusive?
    order >= 0 || __reaches_last_of?(other)
  end

  def __reaches_last_of?(other)
    last = other.max
    !last.nil? && __order(__end, last) >= 0
  rescue TypeError
    false
  end

  def __empty? = __nothing_between?(__begin, __end, __exclusive?)

  def __nothing_between?(first, last, exclusive)
    !first.nil? && !last.nil? && __order(first, last) > (exclusive ? -1 : 0)
  end

  def overlap?(other)
    raise TypeError, "wrong argument type #{__class_of(other)} (expected Range)" unless Range === other
    return false if __nothing_between?(__begin, other.__end, other.__exclusive?)
    return false if __nothing_between?(other.__begin, __end, __exclusive?)
    if !__begin.nil? && !other.__begin.nil?
      return false if __order(__begin, other.__begin) > 1
    elsif __begin.nil? && other.__begin.nil? && !__end.nil? && !other.__end.nil?
      return __order(__end, other.__end) <= 1
    end
    !__empty? && !other.__empty?
  end

  def step(stride = (absent = true), &)
    stop = __integer_stop if block_given? && Integer === stride && stride > 0
    return __step(:step, stride, absent, &) unless stop
    number = __begin
    while number < stop
      yield number
      number += stride
    end
    self
  end

  def %(stride, &) = __step(:%, stride, false, &)

  def __step(name, stride, absent, &)
    first = __begin
    last = __end
    is_numeric = Numeric === first
    is_text = String === first || Symbol === first
    if absent
      has_default = is_numeric || is_text || (first.nil? && Numeric === last)
      raise ArgumentError, "step is required for non-numeric ranges" unless has_default
      stride = 1
    end
    raise ArgumentError, "step can't be 0" if is_numeric && stride == 0
    is_arithmetic = Numeric === stride && (is_numeric ? last.nil? || Numeric === last : first.nil? && Numeric === last)
    unless block_given?
      arguments = absent ? [] : [stride]
      if is_arithmetic
        return Enumerator::ArithmeticSequence.__of(self, name, arguments, nil, first, last, stride, __exclusive?)
      end
      raise ArgumentError, "#step for non-numeric beginless ranges is meaningless" if first.nil?
      return __enumerator(name, nil, arguments)
    end
    raise ArgumentError, "#step iteration for beginless ranges is meaningless" if first.nil?
    if is_arithmetic then Enumerator::ArithmeticSequence.__walk(first, last, stride, __exclusive?, &)
    elsif is_text && Integer === stride then __each_nth(stride, &)
    else __each_sum(stride, &)
    end
    self
  end

  def __each_nth(stride)
    index = -1
    __each { |item| yield item if (index += 1) == 0 || (stride > 0 && index % stride == 0) }
  end

  # A stride that leads away from the end gives nothing.
  def __each_sum(stride)
    item = __begin
    last = __end
    direction = last.nil? ? -1 : __order(item, last)
    return if direction != 0 && !last.nil? && direction != __order(item, item + stride)
    order = direction
    while order != 0 && (last.nil? || (order = __order(item, last)) == direction)
      yield item
      item += stride
    end
    yield item if order == 0 && !__exclusive?
  end

  def bsearch(&)
    first = __begin
    last = __end
    is_float = Float === first || Float === last
    unless is_float || ([first, last].all? { it.nil? || Integer === it } && (first || last))
      raise TypeError, "can't do binary search for #{__class_of(first)}"
    end
    return __enumerate(nil) unless block_given?
    return __bisect_floats(&) if is_float
    stop = last && (__exclusive? ? last : last + 1)
    reach = 1
    until first && stop
      probe = first ? first + reach : stop - reach
      verdict = yield probe
      sign = true == verdict ? -1 : verdict ? __bisect_sign(verdict) : 1
      return probe if sign == 0
      if first then stop = probe + 1 if sign < 0
      elsif sign > 0 then first = probe
      end
      reach *= 2
    end
    __bisect(first, stop, &)
  end

  # Floats order as their bits do, given a sign.
  def __bisect_floats
    low = __float_rank(Float(__begin || -Float::INFINITY))
    high = __float_rank(Float(__end || Float::INFINITY))
    found = __bisect(low, __exclusive? ? high : high + 1) { |rank| yield __ranked_float(rank) }
    __ranked_float(found) if found
  end

  def to_s = "#{__begin}#{__exclusive? ? "..." : ".."}#{__end}"

  def inspect
    dots = __exclusive? ? "..." : ".."
    __inspecting do
      first = __inspect(__begin) unless nil.equal?(__begin) && !nil.equal?(__end)
      last = __inspect(__end) unless nil.equal?(__end) && !nil.equal?(__begin)
      "#{first}#{dots}#{last}"
    end || "(... #{dots} ...)"
  end
end
