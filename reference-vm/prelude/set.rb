# Set. The elements are the keys of `__table`.
class Set
  def self.[](*elements) = equal?(Set) ? allocate.__add_all(elements) : new(elements)

  private def initialize(source = nil)
    __check_frozen
    return if source.nil?
    block_given? ? __each_of(source) { |element| add(yield element) } : __merge(source)
  end

  private def initialize_copy(original)
    __check_frozen
    __table.replace(__expect_set(original).__table)
    self
  end

  def __expect_set(other) = Set === other ? other : raise(ArgumentError, "value must be a set")

  def __each_of(source, &)
    return source.__each(&) if __class_of(source) == Set
    return source.each_entry(&) if source.respond_to?(:each_entry)
    raise ArgumentError, "value must be enumerable" unless source.respond_to?(:each)
    source.each(&)
  end

  # A subclass may watch `add`.
  def __merge(source)
    (__class_of(self) == Set && __add_all(source)) || __each_of(source) { |element| add(element) }
    self
  end

  def __refuse_during_iteration(message) = __table.__locked? && raise(message)

  def __empty_like
    empty = self.class.allocate
    empty.__table.compare_by_identity if __table.compare_by_identity?
    empty
  end

  def merge(*sources, **nil)
    __check_frozen
    __refuse_during_iteration("cannot add to set during iteration")
    sources.__each { |source| __merge(source) }
    self
  end

  def replace(source)
    __check_frozen
    __refuse_during_iteration("cannot replace set during iteration")
    __table.replace((Set === source ? source : __empty_like.__merge(source)).__table)
    self
  end

  def clear
    __check_frozen.__table.clear
    self
  end

  def reset
    __check_frozen
    __refuse_during_iteration("reset during iteration")
    __table.rehash
    self
  end

  def compare_by_identity
    __check_frozen.__table.compare_by_identity unless __table.compare_by_identity?
    self
  end

  def compare_by_identity? = __table.compare_by_identity?

  def each
    return __enumerate(:__size) unless block_given?
    table = __table
    position = table.__lock
    begin
      yield table.__key_at(position) while (position = table.__after(position))
    ensure
      table.__unlock
    end
    self
  end
  alias __each each

  def to_a = __table.keys

  def to_set(*arguments, &) = arguments.size == 0 && !block_given? && instance_of?(Set) ? self : super

  def __keep(wanted)
    self if __check_frozen.__table.__keep(wanted) { |element| yield element }
  end

  def select!(&) = block_given? ? __keep(true, &) : __enumerate(:__size)
  alias filter! select!
  def reject!(&) = block_given? ? __keep(false, &) : __enumerate(:__size)
  def keep_if(&) = block_given? ? __keep(true, &) || self : __enumerate(:__size)
  def delete_if(&) = block_given? ? __keep(false, &) || self : __enumerate(:__size)

  def map!
    return __enumerate(:__size) unless block_given?
    __check_frozen
    mapped = Set.allocate
    __each { |element| mapped.__add(yield element) }
    replace(mapped)
  end
  alias collect! map!

  def subtract(source)
    __check_frozen
    (__class_of(source) == Set && __remove_all(source)) || __each_of(source) { |element| __table.__delete(element) }
    self
  end

  def |(other) = dup.__merge(other)
  alias + |
  alias union |

  def -(other) = dup.subtract(other)
  alias difference -

  def &(other)
    common = self.class.allocate
    if Set === other
      other.__size > __size ? common.__add_common(self, other) : common.__add_common(other, self)
    else
      __each_of(other) { |element| common.__add(element) if __table.key?(element) }
    end
    common
  end
  alias intersection &

  def ^(other) = dup.__toggle_all(Set === other ? other : Set.new(other))

  def subset?(other) = __within?(__expect_set(other))
  alias <= subset?
  def superset?(other) = __expect_set(other).__within?(self)
  alias >= superset?
  def proper_subset?(other) = __size < __expect_set(other).__size && __within?(other)
  alias < proper_subset?
  def proper_superset?(other) = __size > __expect_set(other).__size && other.__within?(self)
  alias > proper_superset?

  def <=>(other)
    return unless Set === other
    order = __size <=> other.__size
    order if order > 0 ? other.__within?(self) : __within?(other)
  end

  def ==(other)
    return true if equal?(other)
    Set === other && __size == other.__size && compare_by_identity? == other.compare_by_identity? && __within?(other)
  end
  alias eql? ==

  def intersect?(other)
    return other.__size > __size ? other.__any_of?(self) : __any_of?(other) if Set === other
    raise ArgumentError, "value must be enumerable" unless Enumerable === other
    other.any? { |element| __table.key?(element) }
  end

  def disjoint?(other) = !intersect?(other)

  def flatten = self.class.allocate.__add_flattened(self, [])
  def flatten! = (replace(flatten) if __table.keys.any?(Set))

  def __add_flattened(set, outer)
    raise ArgumentError, "tried to flatten recursive Set" if outer.any? { |other| other.equal?(set) }
    set.__each { |element| Set === element ? __add_flattened(element, [*outer, set]) : __add(element) }
    self
  end

  def classify
    return __enumerate(:__size) unless block_given?
    classes = {}
    __each { |element| (classes[yield element] ||= self.class.allocate).__add(element) }
    classes
  end

  def divide(&block)
    return __enumerate(:__size) unless block
    Set.new(block.arity == 2 ? __connected_parts(&block) : classify(&block).values)
  end

  # The strongly connected components of the relation that the block stands for.
  def __connected_parts
    elements = to_a
    links = elements.map do |from|
      elements.each_index.select { |to| !from.equal?(elements[to]) && yield(from, elements[to]) }
    end
    reached = elements.each_index.map do |start|
      found = Set[start]
      (waiting = [start]).each { |from| links[from].each { |to| waiting << to if found.add?(to) } }
      found
    end
    parts = elements.each_index.group_by { |one| reached[one].select { |other| reached[other].include?(one) }.min }
    parts.values.map { |indices| self.class.allocate.__merge(elements.__pick(indices)) }
  end

  def join(separator = nil) = to_a.join(separator)

  def __listing = __inspecting { __table.keys.map { |element| __inspect(element) }.join(", ") } || "..."

  def inspect = "#<#{self.class}: {#{__listing}}>"
  alias to_s inspect

  # only with SET_INSPECTS_AS_LITERAL
  def inspect = instance_of?(Set) ? "Set[#{__listing}]" : "#<#{self.class}: {#{__listing}}>"
  alias to_s inspect
end
