# The ways to choose from an Array. Each works on a copy, so the block may change the original.
class Array
  def combination(count)
    return __enumerate(:__combination_size, count) unless block_given?
    __choose(__integer(count), 1) { |chosen| yield chosen }
  end

  def repeated_combination(count)
    return __enumerate(:__repeated_combination_size, count) unless block_given?
    __choose(__integer(count), 0) { |chosen| yield chosen }
  end

  # Yields the choices of `count` positions that rise by at least `rise`.
  def __choose(count, rise)
    items = __copy
    highest = items.size - 1 - (count - 1) * rise
    return self if count < 0 || (count > 0 && highest < 0)
    positions = Array.new(count) { |place| place * rise }
    while true
      yield items.__pick(positions)
      place = count - 1
      place -= 1 while place >= 0 && positions[place] == highest + place * rise
      return self if place < 0
      positions[place] += 1
      positions[place] = positions[place - 1] + rise while (place += 1) < count
    end
  end

  def permutation(count = nil)
    return count.nil? ? __enumerate(:__permutation_size) : __enumerate(:__permutation_size, count) unless block_given?
    count = count.nil? ? __size : __integer(count)
    items = __copy
    return self if count < 0 || count > items.size
    positions = Array.new(count, -1)
    used = Array.new(items.size, false)
    place = 0
    while place >= 0
      if place == count
        yield items.__pick(positions)
        place -= 1
      else
        position = positions[place]
        used[position] = false if position >= 0
        position += 1
        position += 1 while used[position]
        if position < items.size
          used[positions[place] = position] = true
          place += 1
        else
          positions[place] = -1
          place -= 1
        end
      end
    end
    self
  end

  def repeated_permutation(count)
    return __enumerate(:__repeated_permutation_size, count) unless block_given?
    count = __integer(count)
    Array.new(count, __copy).__each_product { |chosen| yield chosen } if count >= 0
    self
  end

  def product(*others)
    lists = [self, *others].__map { |list| __array(list).__copy }
    if block_given?
      lists.__each_product { |chosen| yield chosen }
      return self
    end
    raise RangeError, "too big to product" if lists.inject(1) { |count, list| count * list.size } >= 2**31
    all = []
    lists.__each_product { |chosen| all << chosen }
    all
  end

  # Yields each way to take one item from each of the receiver's lists.
  def __each_product
    return if __search(true) { |list| list.size == 0 }
    positions = __map { 0 }
    chosen = __map { |list| list[0] }
    while true
      yield chosen.__copy
      place = __size - 1
      while place >= 0 && (positions[place] += 1) == __at(place).size
        chosen[place] = __at(place)[positions[place] = 0]
        place -= 1
      end
      return if place < 0
      chosen[place] = __at(place)[positions[place]]
    end
  end

  def __binomial(size, count)
    return 0 if count < 0 || count > size
    (1..[count, size - count].min).inject(1) { |ways, step| ways * (size - step + 1) / step }
  end

  def __combination_size(count) = __binomial(__size, __integer(count))

  def __repeated_combination_size(count)
    count = __integer(count)
    count == 0 ? 1 : __binomial(__size + count - 1, count)
  end

  def __permutation_size(count = __size)
    count = __integer(count)
    count < 0 || count > __size ? 0 : (__size - count + 1..__size).inject(1, :*)
  end

  def __repeated_permutation_size(count)
    count = __integer(count)
    count < 0 ? 0 : __size**count
  end
end
