# Sorting an Array by a block or by its items' own `<=>`. Keys that are numbers or strings are sorted in C.
class Array
  def sort(&)
    return __merge_sorted(&) if block_given?
    __sort_ranked(self) || __merge_sorted { |left, right| left <=> right }
  end
  alias __sort sort

  def sort!(&) = __check_frozen.__replace(__sort(&))

  def sort_by!(&)
    return __enumerate(:__size) unless block_given?
    __check_frozen
    __size > 1 ? __replace(sort_by(&)) : self
  end

  # The result may lack any but the first `wanted` items, or if that is negative, so many of the last.
  def __sort_by(keys, wanted)
    __sort_ranked(keys, wanted) ||
      __pick((0...__size).__integers.__merge_sorted { |left, right| __compare(keys[left], keys[right]) })
  end

  # Merges runs of doubling length back and forth between two copies.
  def __merge_sorted
    from = __copy
    to = __copy
    size = __size
    run = 1
    while run < size
      out = 0
      while out < size
        left = out
        right = middle = size - out > run ? out + run : size
        stop = size - middle > run ? middle + run : size
        while left < middle && right < stop
          first = from[left]
          second = from[right]
          order = yield first, second
          if order == -1 || (order != 1 && __sign(order, first, second) <= 0)
            to[out] = first
            left += 1
          else
            to[out] = second
            right += 1
          end
          out += 1
        end
        left = right if left == middle
        while out < stop
          to[out] = from[left]
          left += 1
          out += 1
        end
      end
      merged = to
      to = from
      from = merged
      run *= 2
    end
    from
  end

  # `min` (-1) or `max` (1), with a count or a block.
  def __extremes(sign, count, &)
    return (__plain_array? ? self : __copy).__extreme(sign, &) if count.nil?
    return [] if (count = __extreme_count(count)) == 0
    sorted = (__sort_ranked(self, -sign * count) unless block_given?) || __sort(&)
    sign < 0 ? sorted.first(count) : sorted.last(count).reverse!
  end

  def minmax(&) = [min(&), max(&)]
end
