# The methods of Enumerable that group neighbouring items.
module Enumerable
  def each_slice(size)
    count = __integer(size)
    raise ArgumentError, "invalid slice size" if count <= 0
    return __enumerate(:__each_slice_size, size) unless block_given?
    slice = []
    each do |item, *__all|
      next if (slice << item).size < count
      full = slice
      slice = full.__room
      yield full
    end
    yield slice if slice.size > 0
    self
  end

  def __each_slice_size(count)
    count = __integer(count)
    size = __size_if_known
    size.nil? || size == Float::INFINITY ? size : (size + count - 1).div(count)
  end

  def each_cons(size)
    count = __integer(size)
    raise ArgumentError, "invalid size" if count <= 0
    return __enumerate(:__each_cons_size, size) unless block_given?
    window = []
    each do |item, *__all|
      next if (window << item).size < count
      full = window
      window = full.__slid
      yield full
    end
    self
  end

  def __each_cons_size(count)
    size = __size_if_known
    size && [size - __integer(count) + 1, 0].max
  end

  def chunk(&classifier)
    return __enumerate(:__size_if_known) unless classifier
    Enumerator.new do |yielder|
      label = group = nil
      each do |item, *__all|
        key = classifier.call(item)
        is_reserved = Symbol === key && key.start_with?("_")
        raise "symbols beginning with an underscore are reserved" if is_reserved && key != :_alone && key != :_separator
        if group && !is_reserved && __equal?(label, key)
          group << item
        else
          yielder << [label, group] if group
          label = key
          group = nil.equal?(key) || :_separator == key ? nil : [item]
        end
        nil
      end
      yielder << [label, group] if group
      nil
    end
  end

  def slice_when(&test)
    raise ArgumentError, "tried to create Proc object without a block" unless test
    __slice_between { |before, item| test.call(before, item) }
  end

  def chunk_while(&test)
    raise ArgumentError, "tried to create Proc object without a block" unless test
    __slice_between { |before, item| !test.call(before, item) }
  end

  def __slice_between(&is_boundary)
    __slices do |item, slice, yielder|
      next slice << item if slice.size == 0 || !is_boundary.call(slice[-1], item)
      yielder << slice
      [item]
    end
  end

  def slice_before(*pattern, &test)
    test = __slice_test(pattern, test)
    __slices do |item, slice, yielder|
      next slice << item unless test.call(item) && slice.size > 0
      yielder << slice
      [item]
    end
  end

  def slice_after(*pattern, &test)
    raise ArgumentError, "both pattern and block are given" if test && pattern.size > 0
    test = __slice_test(pattern, test)
    __slices do |item, slice, yielder|
      slice << item
      next slice unless test.call(item)
      yielder << slice
      []
    end
  end

  def __slice_test(pattern, test)
    wanted = test ? 0 : 1
    given = pattern.size
    raise ArgumentError, "wrong number of arguments (given #{given}, expected #{wanted})" if given != wanted
    test || ->(item) { pattern[0] === item }
  end

  # An enumerator of slices. The block takes each item and the open slice, and returns the one that is open after it.
  def __slices(&step)
    Enumerator.new do |yielder|
      slice = []
      each { |item, *__all| slice = step.call(item, slice, yielder); nil }
      yielder << slice if slice.size > 0
      nil
    end
  end
end
