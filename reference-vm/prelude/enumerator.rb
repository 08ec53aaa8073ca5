# Enumerator: a method call that has been put off, and the classes that make its sources.
module Kernel
  def to_enum(method = :each, *arguments, **keywords, &size)
    sizer = size && ->(*given, **named) { instance_exec(*given, **named, &size) }
    Enumerator.allocate.__defer(self, method, arguments, keywords, sizer)
  end
  alias enum_for to_enum

  # What a builtin returns when it has no block. With `keywords`, the last argument holds those.
  def __enumerator(method, size_method, arguments = [], keywords = false)
    named = arguments.pop if keywords
    Enumerator.allocate.__defer(self, method, arguments, named, size_method)
  end

  module_function def loop
    return __enumerator(:loop, :__endless_size) unless block_given?
    begin
      yield while true
    rescue StopIteration => stop
      stop.result
    end
  end

  def __endless_size = Float::INFINITY
end

class Enumerator
  include Enumerable

  private def initialize(size = nil, &block)
    raise ArgumentError, "tried to create Proc object without a block" unless block
    size = __any_integer(size) unless size.nil? || size.respond_to?(:call) || Float::INFINITY == size
    __defer(Generator.new(&block), :each, [], nil, size)
  end

  # The size is a value, something to call, or the name of a method of the receiver.
  def __defer(receiver, method, arguments, keywords, size)
    @__receiver = receiver
    @__method = __symbol(method)
    @__arguments = arguments
    @__keywords = keywords && keywords.size > 0 ? keywords : nil
    @__size = size
    self
  end

  private def initialize_copy(original)
    return self if equal?(original)
    original.__check_initialized
    raise TypeError, "can't copy execution context" if original.__started?
    self
  end

  def __started? = !@__fiber.nil?
  def __check_initialized = @__method || raise(ArgumentError, "uninitialized enumerator")

  def each(*more, &)
    return dup.__add_arguments(more).each(&) if more.size > 0
    block_given? ? __run(&) : self
  end

  def __add_arguments(more) = __defer(@__receiver, @__method, [*@__arguments, *[@__keywords].compact, *more], nil, nil)

  def __run(&)
    method = @__method || __check_initialized
    return @__receiver.__send__(method, *@__arguments, **@__keywords, &) if @__keywords
    @__arguments.size == 0 ? @__receiver.__send__(method, &) : @__receiver.__send__(method, *@__arguments, &)
  end

  def size
    __check_initialized
    size = @__size
    return __ask(@__receiver, size, *@__arguments, **@__keywords) if __internal_name?(size)
    size.respond_to?(:call) ? size.call(*@__arguments, **@__keywords) : size
  end

  def with_index(offset = (absent = true; 0))
    return absent ? __enumerate(:__size_if_known) : __enumerate(:__size_if_known, offset) unless block_given?
    index = absent || offset.nil? ? -1 : __any_integer(offset) - 1
    __run { |item, *__all| yield item, index += 1 }
  end

  def each_with_index
    return __enumerate(:__size_if_known) unless block_given?
    index = -1
    __run { |item, *__all| yield item, index += 1 }
  end

  def with_object(memo)
    return __enumerate(:__size_if_known, memo) unless block_given?
    __run { |item, *__all| yield item, memo }
    memo
  end
  alias each_with_object with_object

  def +(other) = Chain.new(self, other)

  # External enumeration runs `each` on a Fiber, which pauses with the next item ready: in @__item, and in @__values
  # too unless it is a single value.
  def __look_ahead
    __check_frozen
    return if @__ready
    raise __stop_iteration(@__result) if @__finished
    @__fiber = __new_fiber unless @__fiber&.alive?
    @__fiber.resume
    raise __stop_iteration(@__result) if @__finished
  end

  def __new_fiber
    Fiber.new(blocking: true) do
      @__result = each do |item, *__all|
        @__item = item
        @__values = __all
        @__ready = true
        Fiber.yield
        fed = @__fed
        @__fed = nil
        fed && fed[0]
      end
      @__finished = true
    end
  end

  def peek
    __look_ahead
    @__values&.size&.positive? ? @__item.dup : @__item
  end

  def peek_values
    __look_ahead
    @__values ? @__values.dup : [@__item]
  end

  def next
    __look_ahead
    item = @__item
    @__ready = @__item = @__values = nil
    item
  end

  def next_values
    __look_ahead
    values = @__values || [@__item]
    @__ready = @__item = @__values = nil
    values
  end

  def feed(value)
    __check_frozen
    raise TypeError, "feed value already set" if @__fed
    @__fed = [value]
    nil
  end

  def rewind
    __check_frozen
    @__receiver.rewind if @__receiver.respond_to?(:rewind)
    __restart
  end

  def __restart
    @__fiber = @__ready = @__item = @__values = @__fed = @__finished = @__result = nil
    self
  end

  def inspect = __describe { "#{__inspect(@__receiver)}:#{__call_text(@__method, @__arguments, @__keywords)}" }

  def __describe(&)
    return "#<#{self.class}: uninitialized>" unless @__method
    "#<#{self.class}: #{__inspecting(&) || "..."}>"
  end

  def __call_text(method, arguments, keywords)
    last = arguments[-1]
    if !keywords && Hash === last && last.size > 0 && last.keys.all?(Symbol)
      keywords = last
      arguments = arguments[0...-1]
    end
    parts = arguments.map { |argument| __inspect(argument) }
    keywords&.each { |name, value| parts << "#{name.inspect.delete_prefix(":")}: #{__inspect(value)}" }
    parts.empty? ? method.to_s : "#{method}(#{parts.join(", ")})"
  end

  def self.produce(*initial, size: Float::INFINITY, &successor)
    raise ArgumentError, "no block given" unless successor
    raise ArgumentError, "wrong number of arguments (given #{initial.size}, expected 0..1)" if initial.size > 1
    allocate.__defer(Producer.allocate.__start(initial, successor), :each, [], nil, size)
  end

  def self.product(*sources, **keywords, &block)
    product = Product.new(*sources, **keywords)
    return product unless block
    product.each(&block)
    nil
  end
end

class Enumerator::Yielder
  private def initialize(&block)
    raise LocalJumpError, "no block given" unless block
    @__block = block
    self
  end

  def yield(*values) = @__block.call(*values)

  def <<(value)
    @__block.call(value)
    self
  end

  def to_proc = method(:yield).to_proc
end

class Enumerator::Generator
  include Enumerable

  private def initialize(&block)
    raise LocalJumpError, "no block given" unless block
    @__block = block
    self
  end

  def each(*arguments, &block)
    raise ArgumentError, "uninitialized generator" unless @__block
    @__block.call(Enumerator::Yielder.new(&block), *arguments)
  end
end

class Enumerator::Producer
  def __start(initial, successor)
    @__initial = initial
    @__successor = successor
    self
  end

  def each
    item = @__initial.size == 0 ? @__successor.call : @__initial[0]
    while true
      yield item
      item = @__successor.call(item)
    end
  rescue StopIteration
    item
  end

  def inspect = to_s
end

class Enumerator::Chain < Enumerator
  private def initialize(*sources)
    @__sources = sources
    @__reached = 0
    __defer(self, :each, [], nil, nil)
  end

  def each(*arguments, &)
    return arguments.size > 0 ? __enumerate(nil, *arguments) : self unless block_given?
    __check_initialized
    @__sources.each_with_index do |source, index|
      @__reached = index + 1 unless frozen?
      source.each(*arguments, &)
    end
    self
  end

  def __run(&) = each(&)

  def size
    __check_initialized
    @__sources.sum do |source|
      size = source.size if source.respond_to?(:size)
      return size unless Integer === size
      size
    end
  end

  def rewind
    __check_initialized
    @__sources.first(@__reached).reverse_each { |source| source.rewind if source.respond_to?(:rewind) }
    @__reached = 0
    __restart
  end

  def inspect = __describe { @__sources.inspect }
end

class Enumerator::Product < Enumerator
  private def initialize(*sources, **keywords)
    raise ArgumentError, "unknown keywords: #{keywords.keys.map(&:inspect).join(", ")}" if keywords.size > 0
    @__sources = sources
    __defer(self, :each, [], nil, nil)
  end

  private def initialize_copy(original)
    return self if equal?(original)
    __check_frozen
    raise TypeError, "initialize_copy should take same class object" unless original.class == self.class
    @__sources = original.__sources
    __defer(self, :each, [], nil, nil)
  end

  def __sources = @__sources || raise(ArgumentError, "uninitialized product")

  def each(&)
    __extend([], &) if block_given?
    self
  end
  alias __run each

  def __extend(chosen, &block)
    return yield chosen if chosen.size == __sources.size
    __sources[chosen.size].each_entry { |item| __extend([*chosen, item], &block) }
  end

  def size
    sizes = __sources.map do |source|
      size = source.size if source.respond_to?(:size)
      return 0 if 0 == size
      size
    end
    sizes.inject(1, :*) if sizes.all? { |size| Integer === size || Float::INFINITY == size }
  end

  def rewind
    __sources.each { |source| source.rewind if source.respond_to?(:rewind) }
    __restart
  end

  def inspect = __describe { @__sources.inspect }
end
