# The methods of Array that yield. Each reads the size afresh at every step, since the block may change the array.
class Array
  private def initialize(size = (empty = true), filler = (plain = true; nil))
    if empty
      __warn_of_block if block_given?
      return __replace([])
    end
    count = __initialize(size, filler, !plain, block_given? ? true : false)
    index = 0
    while index < count
      __store(index, yield(index))
      index += 1
    end
    self
  end

  def each
    return __enumerate(:__size) unless block_given?
    index = 0
    while index < __size
      yield __at(index)
      index += 1
    end
    self
  end
  alias __each each

  def each_index
    return __enumerate(:__size) unless block_given?
    index = 0
    while index < __size
      yield index
      index += 1
    end
    self
  end

  def reverse_each
    return __enumerate(:__size) unless block_given?
    index = __size
    while index > 0
      yield __at(index -= 1)
      index = __size if index > __size
    end
    self
  end
  alias __reverse_each reverse_each

  def map
    return __enumerate(:__size) unless block_given?
    results = __room
    index = 0
    while index < __size
      results << yield(__at(index))
      index += 1
    end
    results
  end
  alias collect map
  alias __map map

  def map!
    return __enumerate(:__size) unless block_given?
    __check_frozen
    index = 0
    while index < __size
      __store(index, yield(__at(index)))
      index += 1
    end
    self
  end
  alias collect! map!

  def select
    return __enumerate(:__size) unless block_given?
    results = __some_room
    index = 0
    while index < __size
      item = __at(index)
      results << item if yield item
      index += 1
    end
    results
  end
  alias filter select

  def reject
    return __enumerate(:__size) unless block_given?
    results = __some_room
    index = 0
    while index < __size
      item = __at(index)
      results << item unless yield item
      index += 1
    end
    results
  end

  # Keeps the items for which the block's truth is `wanted`, and those that it never gets to. Nil if that is all.
  def __keep(wanted)
    __check_frozen
    read = written = 0
    begin
      while read < __size
        item = __at(read)
        if yield(item) ? wanted : !wanted
          __store(written, item) if written < read
          written += 1
        end
        read += 1
      end
    ensure
      __close_gap(written, read) if written < read
    end
    self if written < read
  end

  def select!(&) = block_given? ? __keep(true, &) : __enumerate(:__size)
  alias filter! select!
  def reject!(&) = block_given? ? __keep(false, &) : __enumerate(:__size)
  def keep_if(&) = block_given? ? __keep(true, &) || self : __enumerate(:__size)
  def delete_if(&) = block_given? ? __keep(false, &) || self : __enumerate(:__size)

  # The index of the first item for which the block's truth is `wanted`.
  def __search(wanted)
    index = 0
    while index < __size
      return index if yield(__at(index)) ? wanted : !wanted
      index += 1
    end
  end

  def index(wanted = (absent = true), &)
    return block_given? ? __search(true, &) : __enumerate(nil) if absent
    __unused_block if block_given?
    __index_of(wanted)
  end
  alias find_index index

  def rindex(wanted = (absent = true))
    return __enumerate(nil) if absent && !block_given?
    __unused_block if !absent && block_given?
    return __last_index_of(wanted) unless absent
    index = __size
    while index > 0
      index -= 1
      return index if yield __at(index)
      index = __size if index > __size
    end
  end

  def find(if_none = nil)
    return if_none.nil? ? __enumerate(nil) : __enumerate(nil, if_none) unless block_given?
    index = 0
    while index < __size
      item = __at(index)
      return item if yield item
      index += 1
    end
    if_none&.call
  end
  alias detect find

  def rfind(if_none = nil)
    return if_none.nil? ? __enumerate(nil) : __enumerate(nil, if_none) unless block_given?
    __reverse_each { |item| return item if yield item }
    if_none&.call
  end

  def take_while(&) = block_given? ? __slice(0, __search(false, &) || __size) : __enumerate(nil)

  def drop_while(&)
    return __enumerate(nil) unless block_given?
    __slice(__search(false, &) || __size, __size) || []
  end

  # Whether the truth of `pattern === item` is `wanted` for any item.
  def __some_match?(wanted, pattern, has_block)
    __unused_block if has_block
    index = 0
    while index < __size
      return true if pattern === __at(index) ? wanted : !wanted
      index += 1
    end
    false
  end

  def any?(pattern = (absent = true))
    return __some_match?(true, pattern, block_given?) unless absent
    return __has_truth?(true) unless block_given?
    index = 0
    while index < __size
      return true if yield __at(index)
      index += 1
    end
    false
  end
  alias __any? any?

  def all?(pattern = (absent = true))
    return !__some_match?(false, pattern, block_given?) unless absent
    return !__has_truth?(false) unless block_given?
    index = 0
    while index < __size
      return false unless yield __at(index)
      index += 1
    end
    true
  end

  def none?(pattern = (absent = true), &) = absent ? !__any?(&) : !__any?(pattern, &)

  def one?(pattern = (absent = true))
    __unused_block if !absent && block_given?
    count = 0
    __search(true) { |item| (absent ? (block_given? ? yield(item) : item) : pattern === item) && (count += 1) > 1 }
    count == 1
  end

  def count(wanted = (absent = true))
    unless absent
      __unused_block if block_given?
      return __count_of(wanted)
    end
    return __size unless block_given?
    count = index = 0
    while index < __size
      count += 1 if yield __at(index)
      index += 1
    end
    count
  end

  def sum(initial = 0)
    return __sum_from(initial) unless block_given?
    sum = __new_sum(initial)
    index = 0
    while index < __size
      sum.__add_term(yield __at(index))
      index += 1
    end
    sum.__total
  end

  def uniq
    return __distinct unless block_given? && __size > 1
    seen = __hash_with_some_room
    distinct = __some_room
    __each { |item| distinct << item if seen.__add?(yield item) }
    distinct
  end
  alias __uniq uniq

  def uniq!(&)
    __check_frozen
    distinct = __uniq(&)
    __replace(distinct) unless distinct.size == __size
  end

  def to_h
    pairs = __hash_with_room(__size)
    return pairs.__store_rows(self) unless block_given?
    index = 0
    while index < __size
      pairs.__store_row(yield(__at(index)), index)
      index += 1
    end
    pairs
  end

  def zip(*others)
    lists = others.__map { |other| __try_array(other) || __take_from(other, __size) }
    return lists.__rows(self) unless block_given?
    only = lists[0] if lists.size == 1 && __block_takes_two?
    index = 0
    while index < __size
      only ? yield(__at(index), only.__at(index)) : yield(lists.__across(index, __at(index)))
      index += 1
    end
  end

  def __take_from(source, count)
    __check_each(source)
    taken = []
    source.each { |item, *__all| break if (taken << item).size >= count } if count > 0
    taken
  end

  def cycle(times = nil, &)
    return times.nil? ? __enumerate(:__cycle_size) : __enumerate(:__cycle_size, times) unless block_given?
    left = __integer(times) unless times.nil?
    __each(&) while __size > 0 && (left.nil? || (left -= 1) >= 0)
  end

  def bsearch_index
    return __enumerate(nil) unless block_given?
    __bisect(0, __size) { |index| yield __at(index) }
  end
  alias __bsearch_index bsearch_index

  def bsearch(&)
    return __enumerate(nil) unless block_given?
    index = __bsearch_index(&)
    __at(index) if index
  end

  # A random index below `limit`, from a source that the program made.
  def __draw(random, limit)
    return 0 if limit == 1
    index = __any_integer(random.rand(limit))
    raise RangeError, "random number too #{index < 0 ? "small" : "big"} #{index}" if index < 0 || index >= limit
    index
  end

  def shuffle!(random: Random)
    __check_frozen
    return random.__shuffle(self) if __builtin_random?(random)
    size = index = __size
    while index > 1
      other = __draw(random, index)
      raise "modified during shuffle" unless __size == size
      item = __at(index -= 1)
      __store(index, __at(other))
      __store(other, item)
    end
    self
  end
  alias __shuffle! shuffle!

  def shuffle(random: Random) = __copy.__shuffle!(random:)

  def sample(count = (single = true), random: Random)
    if single
      return __at(0) if __size < 2
      return __at(__builtin_random?(random) ? random.__at_most(__size - 1) : __draw(random, __size))
    end
    count = __integer(count)
    raise ArgumentError, "negative sample number" if count < 0
    size = __size
    count = size if count > size
    return __take_drawn(random.__draws(size, count), size) if __builtin_random?(random)
    __take_drawn((0...count).__integers.__map { |drawn| __draw(random, size - drawn) }, size)
  end
end
