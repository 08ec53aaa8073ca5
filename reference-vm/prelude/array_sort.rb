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
      __pick((0...__size).__integers.__sort_some(wanted) { |left, right| __compare(keys[left], keys[right]) })
  end

  # Likewise by a block. Whenever the contenders have doubled, the best of them set a bar for the rest.
  def __sort_some(wanted, &order)
    return __merge_sorted(&order) if wanted.nil? || __size <= (most = 2 * wanted.abs + 8)
    contenders = []
    bar = is_barred = nil
    __copy.__each do |item|
      next if is_barred && (__sign(yield(item, bar), item, bar) < 0) == (wanted < 0)
      next if (contenders << item).size < most
      contenders = contenders.__merge_sorted(&order).__slice(wanted < 0 ? most + wanted : 0, wanted.abs)
      bar = contenders[wanted < 0 ? 0 : -1]
      is_barred = true
    end
    contenders.__merge_sorted(&order)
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
    wanted = -sign * count
    sorted =
      if block_given? then __sort_some(wanted, &)
      else __sort_ranked(self, wanted) || __sort_some(wanted) { |left, right| left <=> right }
      end
    sign < 0 ? sorted.first(count) : sorted.last(count).reverse!
  end

  def minmax(&)
    items = block_given? ? __copy : self # the block may change the receiver between the two
    [items.min(&), items.max(&)]
  end
end
