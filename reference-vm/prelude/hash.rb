# The methods of Hash that yield. While one runs, the hash is locked against new keys, so its pairs stay in place.
class Hash
  def each
    return __enumerate(:__size) unless block_given?
    apart = __block_takes_two?
    position = __lock
    begin
      while (position = __after(position))
        apart ? yield(__key_at(position), __value_at(position)) : yield([__key_at(position), __value_at(position)])
      end
    ensure
      __unlock
    end
    self
  end
  alias each_pair each

  def __each_pair
    position = __lock
    begin
      yield __key_at(position), __value_at(position) while (position = __after(position))
    ensure
      __unlock
    end
    self
  end

  def __each_half(is_key)
    position = __lock
    begin
      yield is_key ? __key_at(position) : __value_at(position) while (position = __after(position))
    ensure
      __unlock
    end
    self
  end

  def each_key(&) = block_given? ? __each_half(true, &) : __enumerate(:__size)
  def each_value(&) = block_given? ? __each_half(false, &) : __enumerate(:__size)

  # A lambda of two parameters gets the key and the value apart, though `each` would not give it that.
  def map(&)
    return super unless block_given? && __block_takes_two?(:even_a_lambda)
    results = __room
    each { |key, value| results << yield(key, value) }
    results
  end
  alias collect map

  # Keeps the pairs for which the block's truth is `wanted`. Nil if that is all of them.
  def __keep(wanted)
    __check_frozen
    before = __size
    position = __lock
    begin
      while (position = __after(position))
        __delete_at(position) if yield(__key_at(position), __value_at(position)) ? !wanted : wanted
      end
    ensure
      __unlock
    end
    self if __size < before
  end

  def select!(&) = block_given? ? __keep(true, &) : __enumerate(:__size)
  alias filter! select!
  def reject!(&) = block_given? ? __keep(false, &) : __enumerate(:__size)
  def keep_if(&) = block_given? ? __keep(true, &) || self : __enumerate(:__size)
  def delete_if(&) = block_given? ? __keep(false, &) || self : __enumerate(:__size)

  def select(&) = block_given? ? (copy = __copy).__keep(true, &) || copy : __enumerate(:__size)
  alias filter select
  def reject(&) = block_given? ? (copy = __copy).__keep(false, &) || copy : __enumerate(:__size)

  def any?(pattern = (absent = true))
    return __size > 0 if absent && !block_given?
    __unused_block if !absent && block_given?
    apart = absent && __block_takes_two?
    position = __lock
    begin
      while (position = __after(position))
        key = __key_at(position)
        value = __value_at(position)
        return true if apart ? yield(key, value) : absent ? yield([key, value]) : pattern === [key, value]
      end
    ensure
      __unlock
    end
    false
  end

  def transform_values!
    return __enumerate(:__size) unless block_given?
    __check_frozen
    position = __lock
    begin
      __store_at(position, yield(__value_at(position))) while (position = __after(position))
    ensure
      __unlock
    end
    self
  end
  alias __transform_values! transform_values!

  def transform_values(&) = block_given? ? __copy.__transform_values!(&) : __enumerate(:__size)

  def __new_key(key, mapping)
    return yield key unless mapping
    mapping.__fetch(key) { block_given? ? yield(key) : key }
  end

  def transform_keys(mapping = (absent = true), &)
    return __enumerate(:__size) if absent && !block_given?
    mapping = absent ? nil : __hash(mapping)
    result = __hash_with_room(__size)
    __each_pair { |key, value| result[mapping ? __new_key(key, mapping, &) : yield(key)] = value }
    result
  end

  def transform_keys!(mapping = (absent = true), &)
    return __enumerate(:__size) if absent && !block_given?
    mapping = absent ? nil : __hash(mapping)
    __check_frozen
    new_keys = __empty_like
    __to_a.__each do |key, value|
      new_key = __new_key(key, mapping, &)
      __delete(key) unless new_keys.key?(key)
      __store(new_key, value)
      new_keys.__add?(new_key)
    end
    self
  end

  def to_h
    return __as_plain unless block_given?
    result = __hash_with_room(__size)
    __each_pair { |key, value| result.__store_row(yield(key, value)) }
    result
  end

  def to_proc
    hash = self
    ->(key) { hash.__lookup(key) }
  end

  def flatten(depth = 1) = __to_a.flatten(__integer(depth))
end
