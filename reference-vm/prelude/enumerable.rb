# Enumerable. Most methods hand their block several yielded values as one Array, which is `item`. The others pass them
# on as they came, from `__all`; those that often follow `each_with_index` spare a pair the splat. What groups
# neighbouring items is in enumerable_slices.rb.
module Enumerable
  def to_a(*arguments, **keywords)
    items = __room
    each(*arguments, **keywords) { |item, *__all| items << item; nil }
    items
  end
  alias entries to_a

  def __to_a
    items = __room
    each { |item, *__all| items << item; nil }
    items
  end

  def each_entry(*arguments)
    return __enumerate(:__size_if_known, *arguments) unless block_given?
    each(*arguments) { |item, *__all| yield item; nil }
    self
  end

  def each_with_index(*arguments)
    return __enumerate(:__size_if_known, *arguments) unless block_given?
    index = -1
    each(*arguments) { |item, *__all| yield item, index += 1 }
    self
  end

  def each_with_object(memo)
    return __enumerate(:__size_if_known, memo) unless block_given?
    each { |item, *__all| yield item, memo }
    memo
  end

  def reverse_each(*arguments, &)
    return __enumerate(:__size_if_known, *arguments) unless block_given?
    items = []
    each(*arguments) { |item, *__all| items << item; nil }
    items.__reverse_each(&)
    self
  end

  def cycle(times = nil, &)
    return times.nil? ? __enumerate(:__cycle_size) : __enumerate(:__cycle_size, times) unless block_given?
    return if !times.nil? && (times = __integer(times)) <= 0
    items = []
    each { |item, *__all| items << item; yield item; nil }
    items.cycle(times && times - 1, &)
  end

  def __cycle_size(times = nil)
    size = __size_if_known
    return size if size.nil? || size == 0
    times.nil? ? Float::INFINITY : size * [__integer(times), 0].max
  end

  def map
    return __enumerate(:__size_if_known) unless block_given?
    results = __room
    each do |item, *__all|
      results << (!__all ? yield(item) : __all.size == 2 ? yield(__all[0], __all[1]) : yield(*__all))
      nil
    end
    results
  end
  alias collect map

  def flat_map
    return __enumerate(:__size_if_known) unless block_given?
    results = __room
    each do |item, *__all|
      result = __all ? yield(*__all) : yield(item)
      list = __try_array(result)
      list ? results.concat(list) : results << result
      nil
    end
    results
  end
  alias collect_concat flat_map

  def select
    return __enumerate(:__size_if_known) unless block_given?
    results = __some_room
    each { |item, *__all| results << item if yield item; nil }
    results
  end
  alias filter select
  alias find_all select

  def reject
    return __enumerate(:__size_if_known) unless block_given?
    results = __some_room
    each { |item, *__all| results << item unless yield item; nil }
    results
  end

  def filter_map
    return __enumerate(:__size_if_known) unless block_given?
    results = __some_room
    each do |item, *__all|
      result = __all ? yield(*__all) : yield(item)
      results << result if result
      nil
    end
    results
  end

  def compact = __to_a.compact

  def grep(pattern, &) = __grep(pattern, true, &)
  def grep_v(pattern, &) = __grep(pattern, false, &)

  # With no block to see it, a Regexp leaves `$~` alone.
  def __grep(pattern, wanted)
    quietly = !block_given? && __quiet_pattern?(pattern)
    results = __some_room
    each do |item, *__all|
      matches = quietly ? pattern.__matches?(item) : pattern === item
      results << (block_given? ? yield(item) : item) if matches ? wanted : !wanted
      nil
    end
    results
  end

  def partition
    return __enumerate(:__size_if_known) unless block_given?
    selected = __some_room
    rejected = __some_room
    each { |item, *__all| (yield(item) ? selected : rejected) << item; nil }
    [selected, rejected]
  end

  def group_by
    return __enumerate(:__size_if_known) unless block_given?
    groups = __hash_with_some_room
    each { |item, *__all| groups.__group(yield(item), item); nil }
    groups
  end

  def tally(counts = __hash_with_some_room)
    counts = __hash(counts).__check_frozen
    return counts.__tally_all(self) if __plain_array?
    each { |item, *__all| counts.__tally(item); nil }
    counts
  end

  def uniq
    seen = __hash_with_some_room
    distinct = __some_room
    each do |item, *__all|
      distinct << item if seen.__add?(block_given? ? (__all ? yield(*__all) : yield(item)) : item)
      nil
    end
    distinct
  end

  def to_h(*arguments)
    pairs = __hash_with_some_room
    each(*arguments) do |item, *__all|
      pairs.__store_row(block_given? ? (__all ? yield(*__all) : yield(item)) : item)
      nil
    end
    pairs
  end

  def to_set(*arguments, &)
    return Set.new(self, &) if arguments.size == 0
    __warn_deprecated("passing arguments to Enumerable#to_set is deprecated")
    arguments.shift.new(self, *arguments, &)
  end

  def find(if_none = nil)
    return if_none.nil? ? __enumerate(nil) : __enumerate(nil, if_none) unless block_given?
    each { |item, *__all| return item if yield item }
    if_none&.call
  end
  alias detect find

  def find_index(wanted = (absent = true))
    return __enumerate(nil) if absent && !block_given?
    __unused_block if !absent && block_given?
    index = 0
    each do |item, *__all|
      return index if absent ? (__all ? yield(*__all) : yield(item)) : __equal?(item, wanted)
      index += 1
      nil
    end
    nil
  end

  def include?(wanted)
    each { |item, *__all| return true if __equal?(item, wanted) }
    false
  end
  alias member? include?

  def first(count = (single = true))
    return __take(count) unless single
    each { |item, *__all| return item }
    nil
  end

  def take(count)
    count = __integer(count)
    raise ArgumentError, "attempt to take negative size" if count < 0
    taken = []
    each { |item, *__all| break if (taken << item).size >= count } if count > 0
    taken
  end
  alias __take take

  def take_while
    return __enumerate(nil) unless block_given?
    taken = []
    each do |item, *__all|
      break unless __all ? yield(*__all) : yield(item)
      taken << item
      nil
    end
    taken
  end

  def drop(count)
    count = __integer(count)
    raise ArgumentError, "attempt to drop negative size" if count < 0
    rest = []
    each { |item, *__all| count > 0 ? count -= 1 : rest << item; nil }
    rest
  end

  def drop_while
    return __enumerate(nil) unless block_given?
    rest = []
    each { |item, *__all| rest << item unless rest.size == 0 && yield(item); nil }
    rest
  end

  # How many items have `wanted` as their truth, as `any?` and its kin see it. It stops at `enough`.
  def __count_truths(wanted, enough, pattern, absent)
    __unused_block if !absent && block_given?
    yields = absent && block_given?
    count = 0
    each do |item, *__all|
      truth =
        if yields then !__all ? yield(item) : __all.size == 2 ? yield(__all[0], __all[1]) : yield(*__all)
        else absent ? item : pattern === item
        end
      break if (truth ? wanted : !wanted) && (count += 1) == enough
    end
    count
  end

  def any?(pattern = (absent = true), &) = __count_truths(true, 1, pattern, absent, &) > 0
  def all?(pattern = (absent = true), &) = __count_truths(false, 1, pattern, absent, &) == 0
  def none?(pattern = (absent = true), &) = __count_truths(true, 1, pattern, absent, &) == 0
  def one?(pattern = (absent = true), &) = __count_truths(true, 2, pattern, absent, &) == 1

  def count(wanted = (absent = true))
    __unused_block if !absent && block_given?
    yields = absent && block_given?
    count = 0
    each do |item, *__all|
      count += 1 if yields ? (__all ? yield(*__all) : yield(item)) : absent || __equal?(item, wanted)
      nil
    end
    count
  end

  def inject(memo = (empty = true; nil), operator = (plain = true; nil))
    if plain && block_given?
      each do |item, *__all|
        memo = empty ? item : yield(memo, item)
        empty = nil
      end
      return memo
    end
    raise ArgumentError, "wrong number of arguments (given 0, expected 1..2)" if empty
    __warn_of_block if block_given?
    plain ? __fold(nil, true, __symbol(memo)) : __fold(memo, false, __symbol(operator))
  end
  alias reduce inject

  def __fold(memo, empty, operator)
    return empty ? __fold_from(1, __at(0), operator) : __fold_from(0, memo, operator) if __plain_array?
    each do |item, *__all|
      memo = empty ? item : __send_public(memo, operator, item)
      empty = nil
    end
    memo
  end

  def sum(initial = 0)
    sum = __new_sum(initial)
    each { |item, *__all| sum.__add_term(block_given? ? yield(item) : item); nil }
    sum.__total
  end

  def sort(&) = __to_a.sort(&)

  def sort_by(&) = block_given? ? __sorted_by(nil, &) : __enumerate(:__size_if_known)

  # Items with equal keys stay in their order, in either direction. A negative number `wanted` means descending.
  def __sorted_by(wanted)
    items = __room
    keys = __room
    each do |item, *__all|
      keys << yield(item)
      items << item
      nil
    end
    wanted && wanted < 0 ? items.reverse!.__sort_by(keys.reverse!, wanted).reverse! : items.__sort_by(keys, wanted)
  end

  def min(count = nil, &) = count.nil? ? __extreme(-1, &) : __to_a.min(count, &)
  def max(count = nil, &) = count.nil? ? __extreme(1, &) : __to_a.max(count, &)
  def minmax(&) = __to_a.minmax(&)

  # The first item that none goes beyond in the direction of `sign`.
  def __extreme(sign)
    best = nil
    empty = true
    short = -sign
    each do |item, *__all|
      order = empty ? sign : block_given? ? yield(item, best) : item <=> best
      next if order == short || (order != sign && __sign(order, item, best) != sign)
      best = item
      empty = nil
    end
    best
  end

  def min_by(count = nil, &)
    return count.nil? ? __enumerate(:__size_if_known) : __enumerate(:__size_if_known, count) unless block_given?
    count.nil? ? __extreme_by(-1, &) : (count = __extreme_count(count)) == 0 ? [] : __sorted_by(count, &).first(count)
  end

  def max_by(count = nil, &)
    return count.nil? ? __enumerate(:__size_if_known) : __enumerate(:__size_if_known, count) unless block_given?
    count.nil? ? __extreme_by(1, &) : (count = __extreme_count(count)) == 0 ? [] : __sorted_by(-count, &).first(count)
  end

  def __extreme_count(count)
    count = __integer(count)
    raise ArgumentError, "negative size (#{count})" if count < 0
    count
  end

  def __extreme_by(sign)
    best = best_key = nil
    empty = true
    short = -sign
    each do |item, *__all|
      key = yield item
      order = empty ? sign : key <=> best_key
      next if order == short || (order != sign && __sign(order, key, best_key) != sign)
      best = item
      best_key = key
      empty = nil
    end
    best
  end

  def minmax_by
    return __enumerate(:__size_if_known) unless block_given?
    least = least_key = most = most_key = nil
    empty = true
    each do |item, *__all|
      key = yield item
      least, least_key = item, key if empty || __compare(key, least_key) < 0
      most, most_key = item, key if empty || __compare(key, most_key) > 0
      empty = nil
    end
    [least, most]
  end

  def zip(*others)
    lists = others.__map { |other| __try_array(other) }
    sources = others.__map { |other| __check_each(other).to_enum(:each) } unless lists.all?
    rows = [] unless block_given?
    index = -1
    each do |item, *__all|
      row = sources ? __next_row(item, sources) : lists.__across(index += 1, item)
      block_given? ? yield(row) : rows << row
      nil
    end
    rows
  end

  def __check_each(source)
    return source if source.respond_to?(:each)
    raise TypeError, "wrong argument type #{__class_of(source)} (must respond to :each)"
  end

  # The item, and the next of each enumerator. One that has ended is replaced by nil.
  def __next_row(item, sources)
    row = [item]
    sources.each_index do |index|
      row << sources[index]&.next
    rescue StopIteration
      row << (sources[index] = nil)
    end
    row
  end

  # Binary search over the integers from `low` up to but not including `high`, in either of `bsearch`'s two modes.
  def __bisect(low, high)
    found = nil
    while low < high
      middle = (low + high) >> 1
      verdict = yield middle
      if true == verdict
        found = high = middle
      elsif verdict ? __bisect_sign(verdict) > 0 : true
        low = middle + 1
      elsif verdict == 0
        return middle
      else
        high = middle
      end
    end
    found
  end

  def __bisect_sign(verdict)
    return __compare(verdict, 0) if Numeric === verdict
    raise TypeError, "wrong argument type #{__class_of(verdict)} (must be numeric, true, false or nil)"
  end

  def chain(*others) = Enumerator::Chain.new(self, *others)
  def lazy = Enumerator::Lazy.allocate.__wrap(self)
end
