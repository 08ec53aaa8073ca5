# Enumerator::ArithmeticSequence, and the stepping that it shares with Range.
class Enumerator::ArithmeticSequence < Enumerator
  def self.__of(receiver, method, arguments, keywords, first, last, step, exclusive)
    __blank.__defer(receiver, method, arguments, keywords, nil).__bound(first, last, step, exclusive)
  end

  def __bound(first, last, step, exclusive)
    @__first = first
    @__last = last
    @__step = step
    @__exclusive = exclusive
    self
  end

  def self.__count(first, last, step, exclusive)
    return first.to_f.__step_count(last, step, exclusive) if Float === first || Float === last || Float === step
    return Float::INFINITY if last.nil? || step == 0
    steps = (last - first).div(step)
    steps < 0 ? 0 : exclusive && first + steps * step == last ? steps : steps + 1
  end

  def self.__walk(item, last, step, exclusive, &)
    return item.to_f.__walk(last&.to_f, step.to_f, exclusive, &) if Float === item || Float === last || Float === step
    left = __count(item, last, step, exclusive)
    while left > 0
      yield item
      item += step
      left -= 1
    end
  end

  def begin = @__first
  def end = @__last
  def step = @__step
  def exclude_end? = @__exclusive

  def each(&)
    return self unless block_given?
    raise TypeError, "can't iterate from NilClass" if @__first.nil?
    Enumerator::ArithmeticSequence.__walk(@__first, @__last, @__step, @__exclusive, &)
    self
  end
  alias __run each

  def size = Enumerator::ArithmeticSequence.__count(@__first, @__last, @__step, @__exclusive)

  def first(*count) = count.size == 0 && @__first.nil? ? nil : super

  def last(count = (single = true))
    raise RangeError, "cannot get the last element of endless arithmetic sequence" if @__last.nil?
    total = size
    return total == 0 ? nil : @__first + @__step * (total - 1) if single
    count = __integer(count)
    raise ArgumentError, "negative array size" if count < 0
    ([total - count, 0].max...total).map { |index| @__first + @__step * index }
  end

  def __parts = [@__first, @__last, @__step, @__exclusive]
  def hash = __parts.hash
  def ==(other) = Enumerator::ArithmeticSequence === other && __parts == other.__parts
  alias === ==
  alias eql? ==

  def inspect
    receiver = Range === @__receiver ? "(#{@__receiver.inspect})" : @__receiver.inspect
    "(#{receiver}.#{__call_text(@__method, @__arguments, @__keywords)})"
  end

  # What Array#[] returns for this sequence.
  def __select_from(array)
    step = __integer(@__step)
    low, high = [@__first, @__last].map { |bound| bound && __integer(bound) }
    low, high = high && @__exclusive ? high + 1 : high, low if step < 0
    size = array.__size
    start = low.nil? ? 0 : low < 0 ? low + size : low
    stop = high.nil? ? size : (high < 0 ? high + size : high) + (@__exclusive && step > 0 ? 0 : 1)
    raise RangeError, "#{inspect} out of range" if step.abs > 1 && (start < 0 || start > size || stop - start > size)
    return if start < 0 || start > size
    raise ArgumentError, "slice step cannot be zero" if step == 0
    part = array.__slice(start, [stop - start, 0].max)
    (step < 0 ? part.reverse! : part).each_slice(step.abs).map { |slice| slice[0] }
  end
end
