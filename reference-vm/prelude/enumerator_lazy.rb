# Enumerator::Lazy. Each stage is a Proc that runs the stage before it with a block of its own, and hands what it lets
# through to the block that it is given: an item, and `all` the values if the source yielded several. Its state is in
# local variables, so every run starts afresh.
class Enumerator::Lazy < Enumerator
  private def initialize(source, size = nil, &block)
    raise ArgumentError, "tried to call lazy new without a block" unless block
    generator = Enumerator::Generator.new do |yielder, *arguments|
      source.each(*arguments) { |*values| block.call(yielder, *values) }
    end
    __defer(generator, :each, [], nil, size).__label(source, :each, [])
  end

  # What `inspect` shows.
  def __label(source, name, arguments)
    @__label = [source, name, arguments]
    self
  end

  def __wrap(source) = __defer(source, :each, [], nil, :__size_if_known).__label(source, nil, [])

  def __stage(name, arguments = [], size = nil, &stage)
    Enumerator::Lazy.allocate.__end_with(stage, size).__label(self, name, arguments)
  end

  def __end_with(stage, size)
    @__stage = stage
    runner = ->(*given, &block) { stage.call(given) { |item| block.call(item) } }
    __defer(runner, :call, [], nil, size)
  end

  def __feed(given, &)
    return @__stage.call(given, &) if @__stage
    each(*given) { |item, *__all| yield item, __all && __all.size > 1 ? __all : nil }
  end

  def __need(block, name) = block || raise(ArgumentError, "tried to call lazy #{name} without a block")

  def inspect
    source, name, arguments = @__label
    __describe { name ? "#{__inspect(source)}:#{__call_text(name, arguments, @__keywords)}" : __inspect(source) }
  end

  def lazy = self
  def force(*arguments) = to_a(*arguments)
  def eager = Enumerator.allocate.__defer(self, :each, [], nil, :__size_if_known)

  def to_enum(method = :each, *arguments, **keywords, &size)
    sizer = size && ->(*given, **named) { instance_exec(*given, **named, &size) }
    __put_off(method, arguments, keywords, sizer)
  end
  alias enum_for to_enum

  def __enumerator(method, size_method, arguments = [], keywords = false)
    named = arguments.pop if keywords
    __put_off(method, arguments, named, size_method)
  end

  # A method that is lazy here must run as Enumerator has it.
  def __put_off(method, arguments, keywords, size)
    is_lazy = Enumerator.method_defined?(method) && Enumerator::Lazy.method_defined?(method, false)
    lazy = Enumerator::Lazy.allocate.__defer(is_lazy ? eager : self, method, arguments, keywords, size)
    lazy.__label(self, method, arguments)
  end


  def chunk
    return super.lazy if block_given?
    Enumerator::Lazy.allocate.__defer(self, :chunk, [], nil, :__size_if_known).__label(self, :chunk, [])
  end

  def chunk_while(...) = super.lazy
  def slice_when(...) = super.lazy
  def slice_before(...) = super.lazy
  def slice_after(...) = super.lazy
  def chain(*others) = super.lazy
  def +(other) = super.lazy

  def map(&block)
    __need(block, "map")
    __stage(__name, [], size) do |given, &out|
      __feed(given) { |item, all| out.call(all ? block.call(*all) : block.call(item), nil) }
    end
  end
  alias collect map

  def flat_map(&block)
    __need(block, "flat_map")
    __stage(__name) do |given, &out|
      __feed(given) do |item, all|
        result = all ? block.call(*all) : block.call(item)
        is_lazy = !(Array === result) && result.respond_to?(:force) && result.respond_to?(:each)
        list = is_lazy ? result : __try_array(result)
        list ? list.each { |inner, *__all| out.call(inner, nil) } : out.call(result, nil)
      end
    end
  end
  alias collect_concat flat_map

  def select(&block)
    __need(block, "select")
    __stage(__name) { |given, &out| __feed(given) { |item, all| out.call(item, all) if block.call(item) } }
  end
  alias filter select
  alias find_all select

  def reject(&block)
    __need(block, "reject")
    __stage(:reject) { |given, &out| __feed(given) { |item, all| out.call(item, all) unless block.call(item) } }
  end

  def filter_map(&block)
    __need(block, "filter_map")
    __stage(:filter_map) do |given, &out|
      __feed(given) do |item, all|
        result = all ? block.call(*all) : block.call(item)
        out.call(result, nil) if result
      end
    end
  end

  def grep(pattern, &block) = __grep_stage(:grep, pattern, true, block)
  def grep_v(pattern, &block) = __grep_stage(:grep_v, pattern, false, block)

  def __grep_stage(name, pattern, wanted, block)
    __stage(name, [pattern]) do |given, &out|
      __feed(given) do |item|
        out.call(block ? block.call(item) : item, nil) if pattern === item ? wanted : !wanted
      end
    end
  end

  def compact
    __stage(:compact) { |given, &out| __feed(given) { |item, all| out.call(item, all) unless nil.equal?(item) } }
  end

  def uniq(&block)
    __stage(:uniq) do |given, &out|
      seen = {}
      __feed(given) { |item, all| out.call(item, all) if seen.__add?(block ? block.call(item) : item) }
    end
  end

  def zip(*others, &block)
    return super if block
    lists = others.map { |other| __try_array(other) }
    others.each { |other| __check_each(other) } unless lists.all?
    __stage(:zip, others, size) do |given, &out|
      sources = others.map(&:to_enum) unless lists.all?
      index = -1
      __feed(given) do |item|
        out.call(sources ? __next_row(item, sources) : lists.__across(index += 1, item), nil)
      end
    end
  end

  def take(wanted)
    count = __integer(wanted)
    raise ArgumentError, "attempt to take negative size" if count < 0
    total = size
    __stage(:take, [wanted], total && [total, count].min) do |given, &out|
      next if (left = count) == 0
      __feed(given) do |item, all|
        out.call(item, all)
        break if (left -= 1) == 0
      end
    end
  end

  def take_while(&block)
    __need(block, "take_while")
    __stage(:take_while) do |given, &out|
      __feed(given) do |item, all|
        break unless all ? block.call(*all) : block.call(item)
        out.call(item, all)
      end
    end
  end

  def drop(wanted)
    count = __integer(wanted)
    raise ArgumentError, "attempt to drop negative size" if count < 0
    total = size
    __stage(:drop, [wanted], total && [total - count, 0].max) do |given, &out|
      left = count
      __feed(given) { |item, all| left > 0 ? left -= 1 : out.call(item, all) }
    end
  end

  def drop_while(&block)
    __need(block, "drop_while")
    __stage(:drop_while) do |given, &out|
      dropping = true
      __feed(given) do |item, all|
        dropping &&= all ? block.call(*all) : block.call(item)
        out.call(item, all) unless dropping
      end
    end
  end

  def with_index(offset = 0, &block)
    __stage(:with_index, [offset], size) do |given, &out|
      index = (offset.nil? ? 0 : __any_integer(offset)) - 1
      __feed(given) do |item, all|
        index += 1
        block&.call(item, index)
        out.call(block ? item : [item, index], nil)
      end
    end
  end

  def each_with_index(*, &) = with_index(0, &).__label(self, :each_with_index, [])
end
