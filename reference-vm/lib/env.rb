# The process's environment variables, behind most of the methods of a Hash.
ENV = Object.new.extend(Enumerable)

ENV.__hide(:locale, Encoding.find("locale"))

class << ENV
  def __text(value, role)
    text = __string_argument(value)
    raise ArgumentError, "bad environment variable #{role}: contains null byte" if text.include?("\0")
    text
  end

  def __name(name) = __text(name, "name")

  def __converted(text)
    text.force_encoding(@__locale)
    (Encoding.default_internal ? text.encode : text).freeze
  rescue EncodingError
    text.freeze
  end

  def [](name) = (value = Process.__getenv(name)) && __converted(value)

  def []=(name, value)
    Process.__setenv(__name(name), value.nil? ? nil : __text(value, "value"))
    value
  end
  alias store []=

  def fetch(name, default = (is_required = true; nil))
    warn("block supersedes default value argument", uplevel: 0) if block_given? && !is_required
    value = self[text = __name(name)]
    return value if value
    return yield name if block_given?
    is_required ? raise(KeyError.new("key not found: \"#{text}\"", receiver: self, key: name)) : default
  end

  def delete(name)
    value = self[text = __name(name)]
    Process.__setenv(text, nil)
    value || (yield name if block_given?)
  end

  def to_hash = Process.__environment.to_h { |name, value| [__converted(name.dup), __converted(value)] }
  def to_h(&) = to_hash.to_h(&)
  def to_a = to_hash.to_a
  def to_s = "ENV".dup
  def inspect = to_hash.inspect
  def keys = to_hash.keys
  def values = to_hash.values
  def invert = to_hash.invert
  def size = to_hash.size
  alias length size
  def empty? = size == 0
  def rehash = nil
  def key(value) = to_hash.key(__string_argument(value))
  def key?(name) = !self[name].nil?
  alias has_key? key?
  alias include? key?
  alias member? key?
  def value?(value) = (text = String.try_convert(value)) && to_hash.value?(text)
  alias has_value? value?
  def assoc(name) = (value = self[name = __name(name)]) && [name, value]
  def rassoc(value) = (text = String.try_convert(value)) && to_hash.rassoc(text)
  def values_at(*names) = names.map { self[it] }
  def slice(*names) = names.to_h { [it, self[it]] }.compact
  def except(*names) = to_hash.except(*names.map { __name(it) })
  def select(&block) = block ? to_hash.select(&block) : __enumerator(:select, :size)
  alias filter select
  def reject(&block) = block ? to_hash.reject(&block) : __enumerator(:reject, :size)
  def each_pair(&block) = block ? to_hash.each_pair(&block) && self : __enumerator(:each_pair, :size)
  alias each each_pair
  def each_key(&block) = block ? keys.each(&block) && self : __enumerator(:each_key, :size)
  def each_value(&block) = block ? values.each(&block) && self : __enumerator(:each_value, :size)
  def reject!(&block) = block ? __remove(to_hash.select(&block).keys) : __enumerator(:reject!, :size)
  def select!(&block) = block ? __remove(to_hash.reject(&block).keys) : __enumerator(:select!, :size)
  alias filter! select!
  def delete_if(&block) = block ? reject!(&block) || self : __enumerator(:delete_if, :size)
  def keep_if(&block) = block ? select!(&block) || self : __enumerator(:keep_if, :size)
  def clear = __remove(keys) || self
  def shift = to_hash.first&.tap { |name, _| delete(name) }
  def __remove(names) = (self unless names.each { delete(it) }.empty?)

  def __pairs(object)
    Hash.try_convert(object) or raise TypeError, "no implicit conversion of #{object.class} into Hash"
  end

  def update(*hashes)
    hashes.each do |hash|
      __pairs(hash).each do |name, value|
        self[name] = block_given? && key?(name) ? yield(name, self[name], value) : value
      end
    end
    self
  end
  alias merge! update

  def replace(hash)
    variables = __pairs(hash).to_h { |name, value| [__name(name), __text(value, "value")] }
    update(variables)
    __remove(keys - variables.keys) || self
  end

  def freeze = raise(TypeError, "ENV cannot be frozen")
  def dup = raise(TypeError, "Cannot dup ENV, use ENV.to_h to get a copy of ENV as a hash")

  def clone(freeze: nil)
    raise ArgumentError, "unexpected value for freeze: #{freeze.class}" unless [true, false, nil].include?(freeze)
    raise TypeError, freeze ? "Cannot clone ENV" : "Cannot clone ENV, use ENV.to_h to get a copy of ENV as a hash"
  end
end
