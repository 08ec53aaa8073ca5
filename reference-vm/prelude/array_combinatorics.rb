# The ways to choose from an Array. Each works on a copy, so the block may change the original.
class Array
  def combination(count, &)
    return __enumerate(:__combination_size, count) unless block_given?
    __choose(__integer(count), 1, &)
  end

  def repeated_combination(count, &)
    return __enumerate(:__repeated_combination_size, count) unless block_given?
    __choose(__integer(count), 0, &)
  end

  # Yields the choices of `count` positions that rise by at least `rise`.
  def __choose(count, rise)
    items = __copy
    return self if count < 0 || (count > 0 && items.size <= (count - 1) * rise)
    positions = rise == 0 ? Array.new(count, 0) : (0...count).__integers
    yield items.__pick(positions)
    yield items.__pick(positions) while positions.__next_combination(items.size, rise)
    self
  end

  def permutation(count = nil)
    return count.nil? ? __enumerate(:__permutation_size) : __enumerate(:__permutation_size, count) unless block_given?
    count = count.nil? ? __size : __integer(count)
    items = __copy
    return self if count < 0 || count > items.size
    positions = (0...items.size).__integers
    yield items.__pick(positions, count)
    yield items.__pick(positions, count) while positions.__next_permutation(count)
    self
  end

  def repeated_permutation(count)
    return __enumerate(:__repeated_permutation_size, count) unless block_given?
    count = __integer(count)
    Array.new(count, __copy).__each_product { |chosen| yield chosen } if count >= 0
    self
  end

  def product(*others)
    lists = [self, *others].__map { |list| __array(list) }
    return lists.__all_products unless block_given?
    lists.__map { |list| list.__copy }.__each_product { |chosen| yield chosen }
    self
  end

  # Yields each way to take one item from each of the receiver's lists.
  def __each_product
    return if __search(true) { |list| list.size == 0 }
    positions = __map { 0 }
    yield __pick_from_each(positions)
    yield __pick_from_each(positions) while positions.__next_product(self)
  end

  def __binomial(size, count)
    return 0 if count < 0 || count > size
    count = size - count if count > size - count
    (1..count).inject(1) { |ways, step| ways * (size - step + 1) / step }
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
